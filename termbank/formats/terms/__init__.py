"""Term files as entries. `read` picks the format."""

from collections.abc import Sequence
from pathlib import Path

from extraction.languages import pool
from termbank.errors import UserError
from termbank.formats.files import File, load
from termbank.formats.records import DEPRECATED, VALID
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.merging import merge_edited_row
from termbank.formats.terms.recognition import read_structured
from termbank.formats.terms.result import Column, NeedsLanguages, Options, Record, TermFile
from termbank.formats.terms.sheets.headings import FIELDS
from termbank.formats.terms.sheets.reader import read_rows

__all__ = [
    "FIELDS",
    "Column",
    "NeedsLanguages",
    "Options",
    "Record",
    "TermFile",
    "merge_edited_row",
    "read",
    "read_terms",
]

_UNCORRECTED = Options()


def read(file: File, languages: Sequence[str] = (), options: Options = _UNCORRECTED) -> TermFile:
    """Read a term file. `languages` gives, in column order, those that the file does not name."""
    tags = [normalise_tag(tag) for tag in languages]
    result = read_structured(file, tags, options) or read_rows(file, tags, options)
    if not result.records:
        raise UserError(" ".join([f"{file.name} holds no terms.", *result.problems[:1]]))
    return result


def read_terms(path: Path | str, language: str) -> tuple[list[str], list[str]]:
    """The texts of a file's terms in force in the language's pool: those to use, and the deprecated."""
    terms = [
        term
        for record in read(load(Path(path)), [language]).records
        if record.entry.life == VALID
        for tag, term in record.entry.terms()
        if pool(tag) == pool(language)
    ]
    if not terms:
        raise UserError(f"{path} holds no terms in the language “{language}”.")
    return (
        [term.text for term in terms if term.acceptability != DEPRECATED],
        [term.text for term in terms if term.acceptability == DEPRECATED],
    )
