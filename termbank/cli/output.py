"""Where a command's table goes: standard output, or a file whose extension picks the format."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import click

from termbank import disk
from termbank.formats.candidates import candidate_table
from termbank.formats.tables import Cell, write_csv, write_xlsx


def in_folder(path: Path) -> Path:
    """The path, if its folder exists and can be written in."""
    if not path.parent.is_dir():
        raise click.ClickException(f"Cannot write {path}: there is no folder {path.parent}.")
    if not os.access(path.resolve().parent, os.W_OK):
        raise click.ClickException(f"Cannot write {path}: its folder does not allow it.")
    return path


def _check(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in {".csv", ".xlsx"}:
        raise click.ClickException(f"Cannot write {path}: its name must end in .csv or .xlsx.")
    return path and in_folder(path)


output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check,
    help="A .csv or .xlsx file to write instead of standard output.",
)


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """Where to write, so that a failure leaves an earlier file of that name as it was."""
    if output.exists() and not output.is_file():  # a device or a pipe
        yield output
        return
    with disk.publishing(in_folder(output).resolve()) as draft:
        draft.touch()
        if output.exists():
            shutil.copymode(output, draft)
        yield draft


def write_file(data: bytes, output: Path) -> None:
    with replacing(output) as path:
        path.write_bytes(data)


def write_table(header: Sequence[str], rows: Iterable[Sequence[Cell]], output: Path | None) -> None:
    if output is None:
        write_csv(sys.stdout, header, rows)
    elif output.suffix.lower() == ".xlsx":
        workbook = BytesIO()
        write_xlsx(workbook, header, rows)
        write_file(workbook.getvalue(), output)
    else:
        # Without the byte-order mark, Excel reads UTF-8 as the system's code page.
        with replacing(output) as path, path.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv(file, header, rows)


def write_candidates(candidates: Iterable[object], output: Path | None, extra: Sequence[str] = ()) -> None:
    write_table(*candidate_table(candidates, extra), output)
