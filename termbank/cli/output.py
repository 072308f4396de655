"""Where a command's table goes: standard output, or a file whose extension picks the format."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from termbank.formats.candidates import candidate_table
from termbank.formats.tables import Cell, write_csv, write_xlsx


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
    write_table(*candidate_table(candidates, extra), output)
