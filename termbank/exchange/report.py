"""What an import does, or would do."""

from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from termbank.formats.records import Entry
from termbank.formats.terms import Column
from termbank.history.models import ChangeSet

SAMPLE_SIZE = 5


class Clash(NamedTuple):
    """An entry that both the bank and the file have changed. The file has no line for one that it dropped."""

    concept: UUID
    term: str
    line: int | None
    in_bank: Entry
    in_file: Entry | None


@dataclass
class ImportReport:
    """How the file was read, and how many entries had each outcome."""

    format: str
    encoding: str
    columns: list[Column]
    languages: dict[str, str]
    sample: list[Entry]
    problems: list[str]
    recognised: bool = False  # as a newer export of an earlier source
    new: int = 0
    changed: int = 0
    unchanged: int = 0
    retired: int = 0
    missing: int = 0  # in force, and dropped by the source, whether or not they are retired
    clashes: list[Clash] = field(default_factory=list)
    changeset: ChangeSet | None = None  # None if nothing was saved

    @property
    def conflicts(self) -> int:
        return len(self.clashes)
