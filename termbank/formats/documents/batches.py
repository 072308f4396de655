"""Reading many documents, where one that cannot be used does not stop the rest."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import Path

from extraction.errors import ExtractionError
from extraction.languages import get_language
from termbank.errors import UserError
from termbank.formats.archives import unpack
from termbank.formats.documents.recognition import read
from termbank.formats.documents.text import Text
from termbank.formats.files import File, walk
from termbank.formats.limits import MAX_CORPUS_CHARACTERS, check_count
from termbank.parallel import batches, map_batches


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
    """The distinct texts in these files, folders and zips by name, and a message for all that was skipped."""
    problems: list[str] = []
    distinct: dict[str, tuple[str, Text]] = {}
    for file, text in read_all(walk(paths, problems.append), language, problems.append):
        distinct.setdefault(text.digest, (file.name, text))
    # As a run orders its documents: the ranking depends a little on which text follows which.
    texts = [distinct[digest][1] for digest in sorted(distinct, key=lambda key: (distinct[key][0], key))]
    if not texts:
        raise nothing_read(problems)
    return [text.text for text in texts], problems + [text.warning for text in texts if text.warning]
