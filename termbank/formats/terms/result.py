from dataclasses import dataclass, field
from typing import NamedTuple

from termbank.formats.records import MAX_TERM_LENGTH, Entry


class Record(NamedTuple):
    entry: Entry
    id: str  # in the file; empty if it gives none
    line: int


@dataclass
class TermFile:
    """What a file holds, and a message for each item that was skipped or repaired."""

    records: list[Record] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def add(self, entry: Entry, line: int, id: str = "") -> None:
        longest = max((len(term.text) for _, term in entry.terms()), default=0)
        if not longest:
            self.problems.append(f"Line {line} was skipped: it has no term.")
        elif longest > MAX_TERM_LENGTH:
            self.problems.append(f"Line {line} was skipped: a term is over {MAX_TERM_LENGTH} characters.")
        else:
            self.records.append(Record(entry, id, line))
