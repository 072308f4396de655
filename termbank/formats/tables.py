"""Writing tables in which users' text stays text."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import BinaryIO, NamedTuple, TextIO

from termbank.formats.difference import ADDED, REMOVED, SAME, Piece

Cell = str | int | float
ADDED_COLOUR, REMOVED_COLOUR = "1E6742", "A2322A"

_FORMULA = ("=", "+", "-", "@", "\t")
# Where a cell would begin for a spreadsheet that splits the lines at semicolons or tabs, as in Spain.
_INNER_FORMULA = re.compile(r"""([;\t\n])(?=['"]*[=+\-@])""")
_INNER_GUARD = re.compile(r"""([;\t\n])'(?=['"]*[=+\-@])""")
_RETURN = re.compile("\r\n?")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)[a-z]{0,7}"
# What a spreadsheet would take for a formula, number, date, time or truth value, after any apostrophes.
_CONVERTED = re.compile(
    r"'*([=+\-@\t\r]|(true|false|verdadero|falso|[$€£¥(.]?\d[\d\s.,:/%)年月日-]*(e[+-]?\d+|[ap]m?)?"
    rf"|(\d+[ /-]?)?{_MONTH}[ /-]?\d[\d ,/-]*|\d+[ /-]?{_MONTH})\Z)",
    re.IGNORECASE,
)


class Style(NamedTuple):
    """A column of text to edit: its width, and the values to offer."""

    width: int
    choices: Sequence[str] = ()


def guard(text: str) -> str:
    """A CSV cell that a spreadsheet opens and saves unchanged. `unguard` undoes it."""
    return f"'{text}" if _CONVERTED.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _CONVERTED.match(cell) else cell


def unguard_inside(cell: str) -> str:
    """Without the apostrophes that `write_csv` puts inside a text."""
    return _INNER_GUARD.sub(r"\1", cell)


def write_csv(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(
        [_inert(cell) if cell and isinstance(cell, str) else cell for cell in row]
        for row in chain([header], rows)
    )


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows it as a formula."""
    if "\r" in text:  # the writer would not quote it, so it would end the row
        text = _RETURN.sub("\n", text)
    if _INNER_FORMULA.search(text):
        text = _INNER_FORMULA.sub(r"\1'", text)
    return f"'{text}" if text.startswith(_FORMULA) else text


def write_xlsx(
    file: BinaryIO,
    header: Sequence[str],
    rows: Iterable[Sequence[Cell | list[Piece]]],
    styles: Sequence[Style] = (),
) -> None:
    from xlsxwriter import Workbook  # type: ignore[import-untyped,unused-ignore]

    # Its temporary files would outlast a failure, such as a full disk, with the bank's drafts in them.
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # The text format keeps what an editor types, such as 007 or -ase, as typed.
        text = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        for index, style in enumerate(styles):
            sheet.set_column(index, index, style.width, text)
            if style.choices:
                rule = {"validate": "list", "source": list(style.choices)}
                sheet.data_validation(1, index, sheet.xls_rowmax - 1, index, rule)
        sheet.freeze_panes(1, 0)
        bold = workbook.add_format({"bold": True, "text_wrap": True, "bg_color": "#E8EDF2"})
        for index, name in enumerate(header):
            sheet.write_string(0, index, name, bold)
        marks = {
            SAME: workbook.add_format(),
            ADDED: workbook.add_format({"font_color": f"#{ADDED_COLOUR}", "underline": 1}),
            REMOVED: workbook.add_format({"font_color": f"#{REMOVED_COLOUR}", "font_strikeout": True}),
        }
        number = 0
        for number, row in enumerate(rows, 1):
            for index, cell in enumerate(row):
                if isinstance(cell, list):
                    runs = [part for piece in cell for part in (marks[piece.kind], piece.text)]
                    # XlsxWriter refuses a redline of one piece.
                    padding = [" "] if len(cell) == 1 else []
                    sheet.write_rich_string(number, index, *runs, *padding, text)
                elif not isinstance(cell, str):
                    sheet.write_number(number, index, cell)
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would copy this into the file as its own markup.
                    sheet.write_rich_string(number, index, cell[0], cell[1], cell[2:])
                elif cell:
                    sheet.write_string(number, index, cell)
        sheet.autofilter(0, 0, number, len(header) - 1)
