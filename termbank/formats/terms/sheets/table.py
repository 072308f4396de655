"""Finding the table in a sheet: its header, and the rows that hold data."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from termbank.formats.tables import unguard, unguard_inside
from termbank.formats.terms.result import Record, TermFile
from termbank.formats.terms.sheets.headings import OUR_ID, TERMS, heading
from termbank.formats.terms.words import key

Row = tuple[int, list[str]]  # line number and cells

TITLE_ROWS = 20
OMEGAT = re.compile(r"#.*(Glossary in tab-separated format|-\*- coding)")


class Table(NamedTuple):
    sheet: str
    header: list[str]  # empty if it has none
    rows: list[Row]

    def where(self, line: int) -> str:
        return f"Row {line} of “{self.sheet}”" if self.sheet else f"Line {line}"

    def width(self) -> int:
        width = max((index for index, cell in enumerate(self.header, 1) if cell), default=0)
        for _, cells in self.rows:
            if len(cells) > width and any(cells[width:]):
                width = max(index for index, cell in enumerate(cells, 1) if cell)
        return width

    def values(self, index: int) -> list[str]:
        return [cells[index] for _, cells in self.rows if index < len(cells) and cells[index]]


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the header among rows that are not empty. Titles may stand above it."""
    filled = [[cell for cell in cells if cell] for _, cells in rows[:TITLE_ROWS]]
    for index, cells in enumerate(filled):
        # Rows as wide as this one are data, unless they are labelled or set apart.
        titled = all(len(above) < len(cells) or above[0].endswith((":", "：")) for above in filled[:index])
        apart = 0 < index < 6 and rows[index][0] > rows[index - 1][0] + 1
        alone = len(cells) == 1 and 2 * sum(len(row) > 1 for row in filled) >= len(filled)
        known = sum(bool(heading(cell).field) for cell in cells)
        if (titled or (apart and (known > 1 or len(cells) == 1))) and not alone and _is_header(cells):
            return index
    return None


def _is_header(cells: list[str]) -> bool:
    known = [(cell, heading(cell)) for cell in cells if heading(cell).field]
    fields = {said.field for _, said in known}
    if fields.isdisjoint(TERMS):
        return "target_term" in fields and len(known) > 1
    if len(known) == len(cells) == 2 and known[0][1].wording != known[1][1].wording and len(fields) == 1:
        # "name, 名称" is a glossary's entry.
        return any(said.language for _, said in known)
    cell, said = known[0]
    # One short cell proves little: "IT" and "to" are terms as well as language tags.
    doubtful = (
        said.language and cell.isascii() and len(cell) < 4 and key(cell) not in {"en", "es", "fr", "zh"}
    )
    return len(known) > 1 or not doubtful


def find_table(sheet: str, rows: list[Row], result: TermFile[Record], *, headless: bool = False) -> Table:
    at = None if headless else find_header(rows)
    ours = None if at is None else next(filter(None, map(OUR_ID.fullmatch, rows[at][1])), None)
    # An export keeps its apostrophes, or its lack of them, when it is saved in the other format.
    guarded = ours["format"].lower() == "csv" if ours else result.format == "CSV"
    if ours:
        result.origin = ours["origin"]
        for _, cells in rows if guarded else ():
            cells[:] = [unguard_inside(cell) if "'" in cell else cell for cell in cells]
    header = [] if at is None else rows[at][1]
    table = Table(sheet, header, [])
    wide = 2 * sum(any(cells[1:]) for _, cells in rows[:100]) > len(rows[:100])
    for index, (line, cells) in enumerate(rows):
        if at is not None and index <= at:
            cause = "it stands above the header" if index < at else ""
        elif wide and not any(cells[1:]) and cells[0].startswith(("#", "```") if at is None else "```"):
            cause = "it is a comment"
        elif at is None and wide and not table.rows and sum(map(bool, cells)) == 1 and _is_title(rows, index):
            cause = "it is a title"
        elif cells == header and sum(map(bool, cells)) > 1:
            cause = "it repeats the header"
        else:
            table.rows.append(
                (line, [unguard(c) if c[:1] == "'" else c for c in cells] if guarded else cells)
            )
            continue
        if cause and not OMEGAT.match(cells[0]):
            result.problems.append(f"{table.where(line)} was skipped: {cause}.")
    return table


def _is_title(rows: list[Row], index: int) -> bool:
    """Whether an empty line comes before the first row of several cells."""
    first = next((i for i in range(index, len(rows)) if sum(map(bool, rows[i][1])) > 1), index)
    return rows[first][0] - rows[index][0] > first - index
