"""Commands for a bank's documents."""

from pathlib import Path

import click

from termbank.cli.common import bank_argument, language_option, open_bank, say


@click.command()
@bank_argument
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@language_option
@click.option("--reference", is_flag=True, help="These are a corpus to compare the others against.")
@click.option("--name", default="", help="The reference corpus to start or add to; by default a new one.")
def add(slug: str, paths: tuple[Path, ...], language: str, reference: bool, name: str) -> None:
    """Add documents: text files, folders or zips."""
    bank, user = open_bank(slug)
    from termbank.corpus.services import add_documents
    from termbank.formats.files import walk

    report = add_documents(
        bank=bank, user=user, files=walk(paths), language=language, reference=reference, name=name
    )
    for problem in report.problems:
        say(f"Skipped: {problem}")
    click.echo(
        f"{len(report.added)} added, {len(report.duplicates)} already there, {len(report.problems)} skipped."
    )
    if report.reference:
        say(f"They are in the reference corpus “{report.reference}”.")
