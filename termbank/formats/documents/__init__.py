"""Documents as text, with the places of their pages and paragraphs for citing."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from itertools import chain, islice, tee
from pathlib import Path

from extraction.errors import ExtractionError
from extraction.languages import get_language
from termbank.errors import UserError
from termbank.formats.documents.text import Text
from termbank.formats.files import File, unpack, walk
from termbank.parallel import batches, map_batches

__all__ = ["Text", "nothing_read", "read", "read_all", "read_texts"]

_HTML = re.compile(rb"(?i)\W*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)")
_OLE = b"\xd0\xcf\x11\xe0"


def read(file: File) -> Text:
    module, name = _reader(file)
    # Imported here because each format's library takes a moment to load.
    text: Text = getattr(import_module(f"{__name__}.{module}"), name)(file)
    if not text.text.strip():
        raise UserError(f"{file.name} is empty.")
    return text


def _reader(file: File) -> tuple[str, str]:
    start = file.data[:1024]
    if start.startswith(_OLE):
        raise UserError(
            f"{file.name} is encrypted or in an old Office format. Save it as DOCX, with no password."
        )
    if start.startswith(b"{\\rtf"):
        raise UserError(f"{file.name} is an RTF file. Save it as DOCX.")
    if start.startswith(b"%PDF-") or file.suffix == ".pdf":
        return "pdf", "read_pdf"
    if start.startswith(b"PK\3\4") or file.suffix == ".docx":
        return "word", "read_word"
    if _HTML.match(start) or file.suffix in {".html", ".htm", ".xhtml"}:
        return "markup", "read_html"
    return ("markup", "read_markdown") if file.suffix in {".md", ".markdown"} else ("plain", "read_plain")


def read_all(
    files: Iterable[File], language: str, skip: Callable[[str], None]
) -> Iterator[tuple[File, Text]]:
    """Read each file, and each file in a zip. `skip` is told why one cannot be used, and the rest go on."""
    get_language(language)
    # A few batches at a time, so that a folder of large files is never all in memory.
    pending = batches(_members(files, skip), _effort)
    while True:
        work, kept = tee(islice(pending, 32))
        outcomes = chain.from_iterable(map_batches(_read_batch, work, language=language))
        if not (members := list(chain.from_iterable(kept))):
            return
        for file, outcome in zip(members, outcomes, strict=True):
            if isinstance(outcome, str):
                skip(outcome)
            else:
                yield file, outcome


def _members(files: Iterable[File], skip: Callable[[str], None]) -> Iterator[File]:
    for outer in files:
        try:
            yield from list(unpack(outer))
        except UserError as error:
            skip(str(error))


def _effort(file: File) -> int:
    """Most of the time goes into each file's encoding, however short it is."""
    return len(file.data) // 4 + 2000


def _read_batch(files: list[File], language: str) -> list[Text | str]:
    """Each file's text, or why it has none."""
    outcomes: list[Text | str] = []
    for file in files:
        try:
            text = read(file)
            get_language(language).check(text.text)
            outcomes.append(text)
        except UserError as error:
            outcomes.append(str(error))
        except ExtractionError as error:
            outcomes.append(f"{file.name}: {error}")
    return outcomes


def nothing_read(problems: list[str]) -> UserError:
    """The error for a batch in which no document could be used."""
    more = f" ({len(problems) - 3} more files were skipped.)" if len(problems) > 3 else ""
    return UserError(" ".join(problems[:3]) + more or "The corpus is empty: no documents were found.")


def read_texts(paths: Iterable[Path | str], language: str) -> tuple[list[str], list[str]]:
    """The distinct texts in these files, folders and zips, and a message for all that was skipped."""
    problems: list[str] = []
    texts = {text.digest: text for _, text in read_all(walk(paths), language, problems.append)}.values()
    if not texts:
        raise nothing_read(problems)
    return [text.text for text in texts], problems + [text.warning for text in texts if text.warning]
