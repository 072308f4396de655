"""The change report: what changed in each entry, why, and on whose word."""

from collections.abc import Iterator, Mapping, Sequence
from typing import BinaryIO, NamedTuple

from termbank.errors import UserError
from termbank.formats.difference import ADDED, REMOVED, Difference, Piece, differences
from termbank.formats.papers.entries import entry_paragraphs
from termbank.formats.papers.word import paragraph, run, visible, write_document
from termbank.formats.records import Entry
from termbank.formats.tables import Cell, Style, write_xlsx

_KINDS = ("added", "changed", "retired")
_MARKS = {ADDED: "Added", REMOVED: "Removed"}
_FIELDS = {"acceptability": "Status", "extra": "Kept field", "subject": "Subject field"}
_COLUMNS = {
    "Entry": 8, "Term": 26, "Change": 10, "Language": 11, "Field": 20, "Before": 40, "After": 40,
    "Redline": 50, "Reasons": 30, "Approved by": 16, "Approved on": 14,
}  # fmt: skip
# A cell holds 32,767 characters, and a redline holds both texts.
_LONGEST = 16_000


class Row(NamedTuple):
    number: str
    kind: str  # added, changed or retired
    before: Entry | None
    after: Entry | None
    reasons: list[str]
    approvers: list[str]
    approved_on: str

    @property
    def entry(self) -> Entry:
        return self.after or self.before or Entry()

    @property
    def headword(self) -> tuple[str, str]:
        return next(((term.text, tag) for tag, term in self.entry.ranked_terms()), ("", ""))

    def changes(self, names: Mapping[str, str] | None) -> list[Difference]:
        return differences(self.before, self.after, names) if self.before and self.after else []


def write_report(
    format: str, title: str, rows: Sequence[Row], file: BinaryIO, names: Mapping[str, str] | None = None
) -> None:
    """`names` gives the words to show for the ids of related concepts."""
    if format == "docx":
        write_document(file, title, _paragraphs(title, rows, names))
    elif format == "xlsx":
        lines = (line for row in rows for line in _lines(row, names))
        write_xlsx(file, list(_COLUMNS), lines, [Style(width) for width in _COLUMNS.values()])
    else:
        raise UserError(f"“{format}” is not a format of the change report. Use docx or xlsx.")


def _paragraphs(title: str, rows: Sequence[Row], names: Mapping[str, str] | None) -> Iterator[str]:
    groups = {kind: [row for row in rows if row.kind == kind] for kind in _KINDS}
    yield paragraph("Title", run(title))
    yield paragraph("Subtitle", run(", ".join(f"{len(group):,} {kind}" for kind, group in groups.items())))
    legend = run("New text is underlined", style="Added"), run("removed text is struck out", style="Removed")
    yield paragraph("Normal", run("; ").join(legend), run("."))
    for kind, group in groups.items():
        if group:
            yield paragraph("Heading1", run(f"{kind.capitalize()} entries"))
        for row in group:
            yield paragraph("Heading2", run(row.number and f"{row.number}  "), run(*row.headword))
            if kind != "changed":
                yield from entry_paragraphs(row.entry, mark="Added" if kind == "added" else "Removed")
            for change in row.changes(names):
                pieces = (run(text, change.language, _MARKS.get(step, "")) for step, text in change.redline)
                yield _labelled(f"{change.language} {_field(change)}".strip(), *pieces)
            for reason in row.reasons:
                yield _labelled("Reason", run(reason))
            if approval := ", ".join(filter(None, [*row.approvers, row.approved_on])):
                yield _labelled("Approved", run(approval))


def _labelled(label: str, *runs: str) -> str:
    return paragraph("Change", run(f"{label}: ", style="Label"), *runs)


def _field(change: Difference) -> str:
    name = _FIELDS.get(change.field) or change.field.replace("_", " ").capitalize()
    return f"{name} ({change.about})" if change.about else name


def _lines(row: Row, names: Mapping[str, str] | None) -> Iterator[list[Cell | list[Piece]]]:
    """One for each changed value, after one for the whole of an added or retired entry."""
    changes = row.changes(names)
    if row.kind != "changed" or not changes:
        before, after = (_summary(row.entry) if row.kind == kind else "" for kind in ("retired", "added"))
        changes.insert(0, Difference("entry", "", "", before, after))
    for change in changes:
        for at in range(0, max(len(change.before), len(change.after), 1), _LONGEST):
            before, after = (visible(text[at : at + _LONGEST]) for text in (change.before, change.after))
            part = change._replace(before=before, after=after)
            yield [
                *map(visible, (row.number, row.headword[0], row.kind, change.language, _field(change))),
                before,
                after,
                "" if change.field == "entry" else part.redline,
                *map(visible, ("\n".join(row.reasons), ", ".join(row.approvers), row.approved_on)),
            ]


def _summary(entry: Entry) -> str:
    lines = []
    for section in entry.sections:
        lines.append(f"{section.language}: {'; '.join(term.text for term in section.ranked_terms())}")
        lines += [item.text for item in section.definitions]
    return "\n".join(lines)
