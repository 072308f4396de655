"""python -m benchmarks.speed"""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import termbank.demo
from benchmarks.markdown import table, write_tables
from benchmarks.paths import ROOT
from benchmarks.speed import extracting, workbench
from benchmarks.speed.measure import large, warm

SAMPLES = Path(termbank.demo.__file__).parent / "samples"


def app(scratch: Path) -> str:
    """On PostgreSQL, where DATABASE_URL names one database, only the large bank is measured."""
    folder = large("zh-it")
    banks = {"zh-it": workbench.Data(folder / "bank.txt", warm(folder / "texts"))}
    if "DATABASE_URL" not in os.environ:
        banks["Demo bank"] = workbench.Data(SAMPLES / "bank.csv", SAMPLES / "texts" / "zh")
    columns = [workbench.measure(data, scratch / name) for name, data in banks.items()]
    return table(
        ["Action", *banks], [[label, *(column[label] for column in columns)] for label in columns[0]]
    )


PARTS = {"peers": extracting.peers, "growth": extracting.growth, "awkward": extracting.awkward, "app": app}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--write", is_flag=True, help="Put the tables into docs/speed.md.")
def main(parts: Sequence[str], write: bool) -> None:
    """Print the named tables, or all. Keep the machine otherwise idle."""
    for name in parts or PARTS:
        with TemporaryDirectory() as scratch:
            found = PARTS[name](Path(scratch))
        name += "-postgres" if name == "app" and "DATABASE_URL" in os.environ else ""
        click.echo(f"## {name}\n\n{found}\n")
        if write:
            write_tables(ROOT / "docs" / "speed.md", {name: found})


if __name__ == "__main__":
    main()
