"""Where a command's table goes: standard output, or a file whose extension picks the format."""

import sys
from collections.abc import Iterable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from termbank.formats.tables import Cell, write_csv, write_xlsx

if TYPE_CHECKING:
    from extraction.learning.reasons import Reason

CANDIDATE_COLUMNS = (
    *("term", "score", "frequency", "documents", "variants", "position", "keyness"),
    *("abbreviation", "long_form", "equivalent", "reasons"),
)


def _check(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in {".csv", ".xlsx"}:
        raise click.ClickException(f"Cannot write {path}: its name must end in .csv or .xlsx.")
    if path and not path.parent.is_dir():
        raise click.ClickException(f"Cannot write {path}: there is no folder {path.parent}.")
    return path


output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check,
    help="A .csv or .xlsx file to write instead of standard output.",
)


def write_table(header: Sequence[str], rows: Iterable[Sequence[Cell]], output: Path | None) -> None:
    if output is None:
        write_csv(sys.stdout, header, rows)
    elif output.suffix.lower() == ".xlsx":
        with output.open("wb") as workbook:
            write_xlsx(workbook, header, rows)
    else:
        # Without the byte-order mark, Excel reads UTF-8 as the system's code page.
        with output.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv(file, header, rows)


def write_candidates(candidates: Iterable[object], output: Path | None, extra: Sequence[str] = ()) -> None:
    """Best first. Each column but the rank is the attribute of that name."""
    columns = (*CANDIDATE_COLUMNS, *extra)
    values = attrgetter(*columns)
    rows = ((rank, *map(_cell, values(candidate))) for rank, candidate in enumerate(candidates, 1))
    write_table(("rank", *columns), rows, output)


def _cell(value: "Cell | list[str] | list[Reason]") -> Cell:
    if isinstance(value, list):
        return "|".join([item if isinstance(item, str) else _reason(item) for item in value])
    return float(f"{value:.6g}") if isinstance(value, float) else value


def _reason(reason: "Reason") -> str:
    return reason.text if reason.favourable else f"against: {reason.text}"
