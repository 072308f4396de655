"""A bank as a sheet to edit and import again: a row for each concept, and columns for each language."""

import io
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from termbank.errors import UserError
from termbank.formats import tables
from termbank.formats.limits import MAX_CELLS, MAX_COLUMNS
from termbank.formats.records import ACCEPTABILITIES, LIVES
from termbank.formats.terms.losses import Losses
from termbank.formats.terms.sheets.cells import Slot, as_cell, cells
from termbank.formats.terms.sheets.headings import FIELDS, STATEMENTS
from termbank.formats.terms.writing import About, Item

_EXCEL_COLUMNS, _EXCEL_ROWS = 16_384, 1_048_576
_ORDER = {field: index for index, field in enumerate(FIELDS)}
_CHOICES = {"status": tuple(filter(None, ACCEPTABILITIES)), "life": LIVES}
_WIDTHS = {"term": 30, "life": 12, "status": 14} | dict.fromkeys(STATEMENTS, 50)


def write_xlsx(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    slots, rows, losses = _sheet(items)
    if len(slots) + 2 > _EXCEL_COLUMNS or len(items) >= _EXCEL_ROWS:
        raise UserError("The bank has more rows or columns than a workbook can hold. Export it as CSV.")
    styles = [tables.Style(14), tables.Style(11)]
    styles += [tables.Style(_WIDTHS.get(slot.field, 20), _CHOICES.get(slot.field, ())) for slot in slots]
    tables.write_xlsx(file, _header("xlsx", about, slots), rows, styles)
    return losses


def write_csv(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    slots, rows, losses = _sheet(items)
    # Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    guarded = ([*row[:2], *[cell and tables.guard(cell) for cell in row[2:]]] for row in rows)
    tables.write_csv(text, _header("csv", about, slots), guarded)
    text.detach()
    return losses


def _header(format: str, about: About, slots: list[Slot]) -> list[str]:
    return [f"Termbank ID ({format}:{about.origin})", FIELDS["revision"], *(slot.header for slot in slots)]


def _sheet(items: Sequence[Item]) -> tuple[list[Slot], Iterator[list[str]], list[str]]:
    losses = Losses()
    used: dict[tuple[str, int, int, str, str, int], int] = {}
    sparse = []
    for item in items:
        row = {}
        for slot, text in cells(item.entry, losses):
            row[used.setdefault(slot, len(used))] = cell = as_cell(text)
            if cell != text:
                losses["Texts trimmed of outer spaces, control characters or excess length"] += 1
        sparse.append(row)
    losses["Drafts not marked as drafts"] = sum(not item.approved for item in items)
    languages = {language: index for index, language in enumerate(dict.fromkeys(["", *(s[0] for s in used)]))}
    # These columns are there to be filled in, even where the bank has nothing for them.
    offered = [Slot("", 0, 1, "subject"), Slot("", 1, 1, "life")] + [
        Slot(language, group, 1, field)
        for language in languages
        if language
        for group, field in ((0, "term"), (0, "status"), (1, "definition"))
    ]
    # The terms come first, and what belongs to the whole concept last.
    slots = sorted(
        {*map(Slot._make, used), *offered},
        key=lambda s: (not s.language, languages[s.language], s.group, s.number, _ORDER[s.field], s[4:]),
    )
    order = [used.get(slot, -1) for slot in slots]
    rows = (
        [item.id, str(item.revision), *[row.get(index, "") for index in order]]
        for item, row in zip(items, sparse, strict=True)
    )
    width = len(slots) + 2
    if width > MAX_COLUMNS or width * (len(items) + 1) > MAX_CELLS:
        losses["Too large to import again until some rows or columns are deleted. Columns"] = width
    return slots, rows, losses.messages()
