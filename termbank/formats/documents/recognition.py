"""Recognising a document's format, and handing it to that format's reader."""

import re
from pkgutil import resolve_name

from termbank.errors import UserError
from termbank.formats.archives import ZIP
from termbank.formats.confinement import confined
from termbank.formats.documents.plain import read_plain
from termbank.formats.documents.text import Text
from termbank.formats.files import OLD_OFFICE, File
from termbank.formats.limits import MAX_DOCUMENT_CHARACTERS, check_count

_HTML = re.compile(rb"(?i)\W*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)")


def read(file: File) -> Text:
    # Plain text cannot grow as it is read, and a corpus of it is thousands of small files.
    text = confined(_parse, file, parser) if (parser := _parser(file)) else read_plain(file)
    if not text.text.strip():
        raise UserError(f"{file.name} is empty.")
    return text


def _parse(file: File, parser: str) -> Text:
    text: Text = resolve_name(f"{__package__}.{parser}")(file)
    check_count(file.name, len(text.text), MAX_DOCUMENT_CHARACTERS, "characters")
    return text


def _parser(file: File) -> str:
    """A "module:function" in this package, imported on use; empty for plain text."""
    start = file.data[:1024]
    if file.suffix == ".zip":
        raise UserError(f"{file.name} is a zip where a document was expected. Unpack it first.")
    if start.startswith(OLD_OFFICE):
        raise UserError(
            f"{file.name} is encrypted or in an old Office format. Save it as DOCX, with no password."
        )
    if start.startswith(b"{\\rtf"):
        raise UserError(f"{file.name} is an RTF file. Save it as DOCX.")
    if start.startswith(b"%PDF-") or file.suffix == ".pdf":
        return "pdf:read_pdf"
    if start.startswith(ZIP) or file.suffix == ".docx":
        return "word:read_word"
    if _HTML.match(start) or file.suffix in {".html", ".htm", ".xhtml"}:
        return "markup:read_html"
    return "markup:read_markdown" if file.suffix in {".md", ".markdown"} else ""
