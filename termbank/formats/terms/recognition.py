"""Recognising a term file's format from its content, and handing it to that format's reader."""

import re
from collections.abc import Sequence
from pkgutil import resolve_name

from termbank.errors import UserError
from termbank.formats.archives import ZIP, open_archive, unpack
from termbank.formats.files import OLD_OFFICE, Decoded, File, decode
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.result import Options, Record, TermFile
from termbank.formats.terms.sheets.reader import read_text, read_workbook
from termbank.formats.terms.structured.intake import Intake

YAML_SUFFIXES = (".yaml", ".yml")
_HEAD = 1 << 16
_PROLOG = r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*)?>)*+"
_ROOT = _PROLOG + r"<(?:[\w.-]+:)?(?:%s)[\s>/]"
_COMMENTS = r"(?:\s|#[^\n]*+)*+"
# Each reader is a "module:function" in this package, imported on use.
_BY_CONTENT = {
    "tbx.reader:read": _ROOT % "martif|tbx|TBX",
    "multiterm:read": _ROOT % "mtf",
    "skos.reader:read_xml": _ROOT % "RDF",
    "structured.xml:refuse": r"\s*<(?:\?xml|!DOCTYPE)\s",
    "skos.reader:read_turtle": _COMMENTS + r"(?:@?(?i:prefix\s+\S*:|base)\s*<|<\w+:\S*>\s+(?:a\s|<\w+:))",
    "native:read": r'\s*\{\s*"[^"\n]*"\s*:',
    "glossarist:read_file": r".*?\n[ -]+designation: ",
}
_BY_SUFFIX = {
    **dict.fromkeys((".xml", ".tbx", ".tbxm", ".rdf"), "structured.xml:refuse"),
    **dict.fromkeys(YAML_SUFFIXES, "glossarist:read_file"),
    ".ttl": "skos.reader:read_turtle",
    ".json": "native:read",
}


def read_any(file: File, languages: Sequence[str], options: Options) -> TermFile[Record]:
    tags = [normalise_tag(tag) for tag in languages]
    if file.data.startswith(OLD_OFFICE):
        return read_workbook(file, "XLS", tags, options)
    if file.data.startswith(ZIP):
        return _read_zip(file, tags, options)
    source = decode(file, options.encoding)
    head, flags = source.text[:_HEAD], re.DOTALL | re.ASCII
    matching = (reader for reader, signature in _BY_CONTENT.items() if re.match(signature, head, flags))
    if reader := next(matching, _BY_SUFFIX.get(file.suffix)):
        return _run(reader, source, Intake(file.name, source.encoding, tags, options))
    return read_text(source, file.suffix, tags, options)


def _read_zip(file: File, languages: Sequence[str], options: Options) -> TermFile[Record]:
    with open_archive(file) as archive:
        names = set(archive.namelist())
    if {"mimetype", "content.xml"} <= names:
        return read_workbook(file, "ODS", languages, options)
    if "word/document.xml" in names:
        raise UserError(f"{file.name} is a Word document. Copy its terms into a spreadsheet to import them.")
    if names & {"[Content_Types].xml", "xl/workbook.xml"}:
        return read_workbook(file, "XLSX", languages, options)
    members = unpack(file)
    if concepts := [decode(item, options.encoding) for item in members if item.suffix in YAML_SUFFIXES]:
        intake = Intake(file.name, concepts[-1].encoding, languages, options)
        return _run("glossarist:read_files", concepts, intake)
    if len(members) != 1:
        raise UserError(
            f"{file.name} holds no Glossarist YAML files. Import the term files in it one by one."
        )
    if members[0].data.startswith(ZIP):
        raise UserError(f"{members[0].name} is inside a zip. Unpack it first.")
    return read_any(members[0], languages, options)


def _run(reader: str, source: Decoded | list[Decoded], intake: Intake) -> TermFile[Record]:
    resolve_name(f"{__package__}.{reader}")(source, intake)
    return intake.finish()
