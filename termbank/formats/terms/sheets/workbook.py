"""The sheets of an XLSX, XLS or ODS workbook as rows of text."""

import io
from datetime import datetime, time
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from termbank.errors import UserError
from termbank.formats.files import File
from termbank.formats.limits import MAX_CELLS
from termbank.formats.terms.sheets.table import Row


def read_sheets(file: File, kind: str, problems: list[str]) -> list[tuple[str, list[Row]]]:
    """Each visible sheet's name, and its rows that are not empty."""
    sheets, cells = [], 0
    merges = kind != "ODS"
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(file.data)) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible:
                    problems.append(f"The sheet “{about.name}” was skipped: it is hidden.")
                    continue
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=merges)
                bottom, right = sheet.end or (0, 0)
                cells += (bottom + 1) * (right + 1)
                if cells > MAX_CELLS:
                    raise _too_wide(file)
                sheets.append((about.name, _rows(sheet, merges)))
    except (UserError, MemoryError):
        raise
    except PasswordError as error:
        raise UserError(f"{file.name} is protected by a password. Save it without one.") from error
    except BaseException as error:  # a panic in Rust is no Exception, and its class cannot be imported
        if "Cell limit exceeded" in str(error):
            raise _too_wide(file) from error
        if kind == "XLSX":
            raise UserError(f"{file.name} is damaged, or is not an XLSX workbook.") from error
        # The other kinds are loaded whole as they are opened, and the library does not say why that failed.
        raise UserError(
            f"{file.name} is damaged, is not an {kind} workbook, or reaches over {MAX_CELLS:,} cells."
        ) from error
    return sheets


def _too_wide(file: File) -> UserError:
    return UserError(
        f"{file.name} reaches over the limit of {MAX_CELLS:,} cells. Delete what lies outside the table."
    )


def _rows(sheet: CalamineSheet, merges: bool) -> list[Row]:
    grid = [
        [cell.strip() if isinstance(cell, str) else _typed(cell) for cell in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    # A cell merged down its column, such as an id or a subject, holds for each of those rows.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if merges else ():
        for row in grid[top + 1 : bottom + 1]:
            if left == right and left < len(row) and any(row):
                row[left] = grid[top][left]
    return [row for row in enumerate(grid, 1) if any(row[1])]


def _typed(cell: Any) -> str:
    """A number or date as it was typed: a workbook stores 304 as 304.0."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell.date() if isinstance(cell, datetime) and cell.time() == time() else cell)
