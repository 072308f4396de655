"""Documents as text, with the places of their pages and paragraphs for citing."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from extraction.errors import ExtractionError
from extraction.languages import get_language
from termbank.errors import UserError
from termbank.formats.documents.plain import read_plain
from termbank.formats.documents.text import Text
from termbank.formats.files import File, unpack, walk

__all__ = ["Text", "nothing_read", "read", "read_all", "read_texts"]


def read(file: File) -> Text:
    text = read_plain(file)
    if not text.text.strip():
        raise UserError(f"{file.name} is empty.")
    return text


def read_all(
    files: Iterable[File], language: str, skip: Callable[[str], None]
) -> Iterator[tuple[File, Text]]:
    """Read each file, and each file in a zip. `skip` is told why one cannot be used, and the rest go on."""
    check = get_language(language).check
    for outer in files:
        try:
            members = list(unpack(outer))
        except UserError as error:
            skip(str(error))
            continue
        for file in members:
            try:
                text = read(file)
                check(text.text)
            except UserError as error:
                skip(str(error))
            except ExtractionError as error:
                skip(f"{file.name}: {error}")
            else:
                yield file, text


def nothing_read(problems: list[str]) -> UserError:
    """The error for a batch in which no document could be used."""
    more = f" ({len(problems) - 3} more files were skipped.)" if len(problems) > 3 else ""
    return UserError(" ".join(problems[:3]) + more or "The corpus is empty: no documents were found.")


def read_texts(paths: Iterable[Path | str], language: str) -> tuple[list[str], list[str]]:
    """The distinct texts in these files, folders and zips, and a message for each file skipped."""
    problems: list[str] = []
    texts = list(dict.fromkeys(text.text for _, text in read_all(walk(paths), language, problems.append)))
    if not texts:
        raise nothing_read(problems)
    return texts, problems
