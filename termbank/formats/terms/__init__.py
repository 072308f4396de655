"""Term files as entries. `read` picks the format."""

from collections.abc import Sequence
from pathlib import Path

from extraction.languages import pool
from termbank.errors import UserError
from termbank.formats.confinement import confined
from termbank.formats.files import File, load
from termbank.formats.records import DEPRECATED, VALID
from termbank.formats.terms import transfer
from termbank.formats.terms.merging import merge_edited_row
from termbank.formats.terms.recognition import read_any
from termbank.formats.terms.result import Column, NeedsLanguages, Options, Record, TermFile
from termbank.formats.terms.sheets.headings import FIELDS
from termbank.formats.terms.transfer import Received

__all__ = [
    "FIELDS",
    "Column",
    "NeedsLanguages",
    "Options",
    "Received",
    "TermFile",
    "merge_edited_row",
    "read",
    "read_terms",
]

_UNCORRECTED = Options()


def read(file: File, languages: Sequence[str] = (), options: Options = _UNCORRECTED) -> TermFile[Received]:
    """Read a term file. `languages` gives, in column order, those that the file does not name."""
    result = transfer.receive(*confined(_read, file, list(languages), options))
    if not result.records:
        raise UserError(" ".join([f"{file.name} holds no terms.", *result.problems[:1]]))
    return result


def _read(file: File, languages: Sequence[str], options: Options) -> tuple[TermFile[Record], list[bytes]]:
    return transfer.send(file.name, read_any(file, languages, options))


def read_terms(path: Path | str, language: str) -> tuple[list[str], list[str]]:
    """The texts of a file's terms in force in the language's pool: those to use, and the deprecated."""
    return confined(_read_terms, load(Path(path)), language)


def _read_terms(file: File, language: str) -> tuple[list[str], list[str]]:
    terms = [
        term
        for record in read_any(file, [language], _UNCORRECTED).records
        if record.entry.life == VALID
        for tag, term in record.entry.terms()
        if pool(tag) == pool(language)
    ]
    if not terms:
        raise UserError(f"{file.name} holds no terms in the language “{language}”.")
    return (
        [term.text for term in terms if term.acceptability != DEPRECATED],
        [term.text for term in terms if term.acceptability == DEPRECATED],
    )
