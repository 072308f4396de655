"""What reading a term file takes and gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from termbank.errors import UserError
from termbank.formats.limits import MAX_TERM_LENGTH, too_long
from termbank.formats.records import Entry

Kind = TypeVar("Kind")


class Column(NamedTuple):
    """What a table's column holds."""

    header: str
    field: str
    language: str = ""


@dataclass(frozen=True)
class Options:
    """A user's corrections to the preview."""

    encoding: str = ""
    columns: Mapping[int, Column] = field(default_factory=dict)
    languages: Mapping[str, str] = field(default_factory=dict)  # as written in the file -> tag


class NeedsLanguages(UserError):
    """The file names no languages, and too few were given."""

    def __init__(
        self, message: str, columns: Sequence[Column] = (), sample: Sequence[Sequence[str]] = ()
    ) -> None:
        super().__init__(message)
        self.columns = list(columns)
        self.sample = [list(row) for row in sample]


class Record(NamedTuple):
    entry: Entry
    id: str  # in the file; empty if it gives none. Relations point at these ids.
    line: int
    revision: int | None = None
    ours: bool = False  # the id is a concept's id in the bank that the file was exported from
    approved: bool | None = None  # None where the file does not say


@dataclass
class TermFile(Generic[Kind]):
    """What a file holds, and a message for each item that was skipped or repaired."""

    records: list[Kind] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    format: str = ""
    encoding: str = ""
    columns: list[Column] = field(default_factory=list)
    languages: dict[str, str] = field(default_factory=dict)  # as written -> tag; "" if not understood
    origin: str = ""  # the bank that the file says it is an export of

    def skip(self, line: int, cause: str) -> None:
        self.problems.append(f"Line {line} was skipped: {cause}.")


def unusable(entry: Entry) -> str:
    """Why a bank could not hold the entry, if it could not."""
    texts = [term.text for section in entry.sections for term in section.terms]
    if not any(texts):
        return "it has no term"
    return f"a term is over {MAX_TERM_LENGTH} characters" if any(map(too_long, texts)) else ""
