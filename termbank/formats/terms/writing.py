"""Entries as term files. `write` picks the writer."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import BinaryIO, NamedTuple

from termbank.errors import UserError
from termbank.formats.records import Entry


class Item(NamedTuple):
    id: str
    revision: int
    entry: Entry
    approved: bool
    number: str = ""  # in an edition


class About(NamedTuple):
    """The bank: its name, its id, the language that a format holds alone or first, and the edition."""

    name: str
    origin: str
    language: str = ""
    edition: str = ""


class Format(NamedTuple):
    label: str
    suffix: str
    media_type: str
    # "module:function" under formats/, imported on use. It takes (items, about, file) and returns the losses.
    writer: str


FORMATS = {
    "tbx": Format("TBX-Basic 2019", ".tbx", "application/x-tbx+xml", "terms.tbx.writer:write_2019"),
    "tbx2": Format("TBX-Basic 2008", ".tbx", "application/x-tbx+xml", "terms.tbx.writer:write_2008"),
    "xlsx": Format(
        "Excel workbook",
        ".xlsx",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "terms.sheets.writer:write_xlsx",
    ),
    "csv": Format("CSV", ".csv", "text/csv", "terms.sheets.writer:write_csv"),
    "skos": Format("SKOS (Turtle)", ".ttl", "text/turtle", "terms.skos.writer:write"),
    "json": Format("Termbank JSON", ".json", "application/json", "terms.native:write"),
    "jieba": Format("jieba user dictionary", ".txt", "text/plain", "terms.jieba:write"),
    "docx": Format(
        "Word vocabulary",
        ".docx",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        "papers:write_vocabulary",
    ),
}


def write(format: str, items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    """Write the items, and say what the format could not hold."""
    if format not in FORMATS:
        raise UserError(f"“{format}” is not an export format. Use one of {', '.join(FORMATS)}.")
    losses: list[str] = resolve_name(f"termbank.formats.{FORMATS[format].writer}")(items, about, file)
    return losses
