"""The sheets of an XLSX, XLS or ODS workbook as rows of text."""

import io
import re
from datetime import datetime, time
from functools import reduce
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from termbank.errors import UserError
from termbank.formats.files import File, open_archive
from termbank.formats.terms.sheets.columns import Row

MOST_CELLS = 20_000_000
_FILLED_CELL = re.compile(rb'[<:]c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def workbook_format(file: File) -> str:
    """The kind of workbook that the content is, or an empty string."""
    if file.data.startswith(_COMPOUND_FILE):
        return "XLS"
    if not file.data.startswith(b"PK\x03\x04"):
        return ""
    with open_archive(file) as archive:
        names = archive.namelist()
    return "ODS" if "content.xml" in names else "XLSX" if any(n.startswith("xl/") for n in names) else ""


def read_sheets(file: File, kind: str, problems: list[str]) -> list[tuple[str, list[Row]]]:
    """Each visible sheet's name, and its rows that are not empty."""
    if kind == "XLSX":
        _check_extent(file)
    sheets = []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(file.data)) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible:
                    problems.append(f"The sheet “{about.name}” was skipped: it is hidden.")
                    continue
                merges = kind != "ODS"
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=merges)
                grid = [
                    [cell.strip() if isinstance(cell, str) else _typed(cell) for cell in row]
                    for row in sheet.to_python(skip_empty_area=False)
                ]
                # A cell merged down its column, such as an id or a subject, holds for each of those rows.
                for (top, left), (bottom, right) in (merges and sheet.merged_cell_ranges) or ():
                    for row in grid[top + 1 : bottom + 1]:
                        if left == right and left < len(row) and any(row):
                            row[left] = grid[top][left]
                sheets.append((about.name, [row for row in enumerate(grid, 1) if any(row[1])]))
    except PasswordError as error:
        raise UserError(f"{file.name} is protected by a password. Save it without one.") from error
    except CalamineError as error:
        raise UserError(f"{file.name} is damaged, or is not an {kind} workbook.") from error
    return sheets


def _check_extent(file: File) -> None:
    """A sheet is loaded as a full grid, so one stray cell far down and to the right would take all memory."""
    with open_archive(file) as archive:
        for name in archive.namelist():
            cells = _FILLED_CELL.findall(archive.read(name)) if name.endswith(".xml") else []
            column = max({letters for letters, _ in cells}, key=lambda text: (len(text), text), default=b"A")
            row = max((int(digits) for _, digits in cells), default=0)
            if row * reduce(lambda number, letter: number * 26 + letter - 64, column, 0) > MOST_CELLS:
                raise UserError(
                    f"{file.name} has a sheet that reaches to column {column.decode()} and row {row:,}, "
                    f"which is over {MOST_CELLS:,} cells. Delete what lies outside the table."
                )


def _typed(cell: Any) -> str:
    """A number or date as it was typed: a workbook stores 304 as 304.0."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell.date() if isinstance(cell, datetime) and cell.time() == time() else cell)
