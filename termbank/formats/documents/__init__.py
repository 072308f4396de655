"""Documents as text, with the places of their pages and paragraphs for citing."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import Path
from pkgutil import resolve_name

from extraction.errors import ExtractionError
from extraction.languages import get_language
from termbank.errors import UserError
from termbank.formats.archives import ZIP, unpack
from termbank.formats.confinement import confined
from termbank.formats.documents.plain import read_plain
from termbank.formats.documents.text import Text
from termbank.formats.files import OLD_OFFICE, File, walk
from termbank.formats.limits import MAX_CORPUS_CHARACTERS, MAX_DOCUMENT_CHARACTERS, check_count
from termbank.parallel import batches, map_batches

__all__ = ["Text", "nothing_read", "read", "read_all", "read_texts"]

_HTML = re.compile(rb"(?i)\W*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)")


def read(file: File) -> Text:
    # Plain text cannot grow as it is read, and a corpus of it is thousands of small files.
    text = confined(_parse, file, parser) if (parser := _parser(file)) else read_plain(file)
    if not text.text.strip():
        raise UserError(f"{file.name} is empty.")
    return text


def _parse(file: File, parser: str) -> Text:
    text: Text = resolve_name(f"{__name__}.{parser}")(file)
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


def read_all(
    files: Iterable[File], language: str, skip: Callable[[str], None]
) -> Iterator[tuple[File, Text]]:
    """Read each file, and each file in a zip. `skip` is told why one cannot be used, and the rest go on."""
    get_language(language)
    # A few batches at a time, so that a folder of large files is never all in memory.
    pending, characters = batches(_members(files, skip), _effort), 0
    while True:
        work, kept = tee(islice(pending, 32))
        outcomes = chain.from_iterable(map_batches(_read_batch, work, language=language))
        if not (members := list(chain.from_iterable(kept))):
            return
        for file, outcome in zip(members, outcomes, strict=True):
            if isinstance(outcome, str):
                skip(outcome)
            else:
                characters += len(outcome.text)
                _check_total(characters)
                yield file, outcome


def _check_total(characters: int) -> None:
    """Many small packed files can each hold a long text."""
    check_count("The corpus", characters, MAX_CORPUS_CHARACTERS, "characters")


def _members(files: Iterable[File], skip: Callable[[str], None]) -> Iterator[File]:
    for outer in files:
        try:
            yield from unpack(outer) if outer.suffix == ".zip" else [outer]
        except UserError as error:
            skip(str(error))


def _effort(file: File) -> int:
    """Most of the time goes into each file's encoding, however short it is."""
    return len(file.data) // 4 + 2000


def _read_batch(files: list[File], language: str) -> list[Text | str]:
    """Each file's text, or why it has none."""
    outcomes: list[Text | str] = []
    characters = 0
    for file in files:
        try:
            text = read(file)
            get_language(language).check(text.text)
            outcomes.append(text)
        except UserError as error:
            outcomes.append(str(error))
        except ExtractionError as error:
            outcomes.append(f"{file.name}: {error}")
        else:
            characters += len(text.text)
            _check_total(characters)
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
