"""Recognising the structured formats from a file's content."""

import re
from collections.abc import Sequence
from pkgutil import resolve_name

from termbank.errors import UserError
from termbank.formats.files import File, open_archive, unpack
from termbank.formats.terms.result import Options, TermFile
from termbank.formats.terms.structured.intake import Intake

YAML_SUFFIXES = (".yaml", ".yml")
_HEAD_BYTES = 1 << 16
_PROLOG = rb"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*)?>)*+"
_ROOT = _PROLOG + rb"<(?:[\w.-]+:)?(?:%s)[\s>/]"
_COMMENTS = rb"(?:\s|#[^\n]*+)*+"
# Each reader is a "module:function" in this package, imported on use.
_BY_CONTENT = {
    "tbx.reader:read": _ROOT % b"martif|tbx|TBX",
    "multiterm:read": _ROOT % b"mtf",
    "skos.reader:read_xml": _ROOT % b"RDF",
    "structured.xml:refuse": rb"\s*<(?:\?xml|!DOCTYPE)\s",
    "skos.reader:read_turtle": _COMMENTS + rb"(?:@?(?i:prefix\s+\S*:|base)\s*<|<\w+:\S*>\s+(?:a\s|<\w+:))",
    "native:read": rb'\s*\{\s*"[^"\n]*"\s*:',
    "glossarist:read_file": rb".*?\n[ -]+designation: ",
}
_BY_SUFFIX = {
    **dict.fromkeys((".xml", ".tbx", ".tbxm", ".rdf"), "structured.xml:refuse"),
    **dict.fromkeys(YAML_SUFFIXES, "glossarist:read_file"),
    ".ttl": "skos.reader:read_turtle",
    ".json": "native:read",
}


def read_structured(file: File, languages: Sequence[str], options: Options) -> TermFile | None:
    """None for a file that can only be a table or a list."""
    if file.data.startswith(b"PK\x03\x04"):
        return _read_zip(file, languages, options)
    # Every signature is ASCII, so without zero bytes and byte order marks it is the same in each encoding.
    head = file.data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")
    matching = (reader for reader, signature in _BY_CONTENT.items() if re.match(signature, head, re.DOTALL))
    reader = next(matching, _BY_SUFFIX.get(file.suffix))
    return _run(reader, file, Intake(file.name, languages, options)) if reader else None


def _read_zip(file: File, languages: Sequence[str], options: Options) -> TermFile | None:
    with open_archive(file) as archive:
        names = archive.namelist()
    if {"[Content_Types].xml", "mimetype", "xl/workbook.xml"}.intersection(names):
        return None
    members = list(unpack(File(file.name.removesuffix(".zip") + ".zip", file.data)))
    if concepts := [member for member in members if member.suffix in YAML_SUFFIXES]:
        return _run("glossarist:read_files", concepts, Intake(file.name, languages, options))
    single = len(members) == 1 and not members[0].data.startswith(b"PK")
    if single and (result := read_structured(members[0], languages, options)):
        return result
    raise UserError(f"{file.name} holds no Glossarist YAML files. Import the term files in it one by one.")


def _run(reader: str, source: File | list[File], intake: Intake) -> TermFile:
    resolve_name(f"{__package__}.{reader}")(source, intake)
    return intake.finish()
