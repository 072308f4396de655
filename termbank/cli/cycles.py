"""Commands for the year's cycle and its agenda."""

from collections.abc import Iterator
from pathlib import Path

import click

from termbank.cli.common import bank_argument, language_option, open_bank, say
from termbank.cli.output import output_option, write_table
from termbank.formats.tables import Cell


@click.command()
@bank_argument
@click.argument("name")
def cycle(slug: str, name: str) -> None:
    """Open a cycle. Documents added from now on belong to it."""
    bank, _ = open_bank(slug)
    from termbank.cycles.opening import open_cycle

    say(f"The cycle {open_cycle(bank=bank, name=name)} is open.")


@click.command()
@bank_argument
@language_option
@output_option
def agenda(slug: str, language: str, output: Path | None) -> None:
    """List what has risen, faded or been overtaken since earlier cycles."""
    bank, _ = open_bank(slug)
    from termbank.cycles import agenda as agendas
    from termbank.review.services import refresh_queue

    refresh_queue(bank=bank, language=language)
    found = agendas.agenda(bank, language)
    rows: Iterator[tuple[Cell, ...]] = (
        (item.kind, item.term, round(item.keyness, 1), *(point.occurrences for point in item.trend))
        for item in found.items
    )
    write_table(("kind", "term", "keyness", *(year.name for year in found.years)), rows, output)
