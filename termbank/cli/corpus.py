"""Commands for a bank's documents."""

from pathlib import Path

import click

from termbank.cli.common import bank_argument, language_option, open_bank, say
from termbank.cli.output import output_option, write_table


@click.command()
@bank_argument
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@language_option
@click.option("--reference", is_flag=True, help="These are a corpus to compare the others against.")
@click.option("--name", default="", help="The reference corpus to start or add to; by default a new one.")
def add(slug: str, paths: tuple[Path, ...], language: str, reference: bool, name: str) -> None:
    """Add documents: Word, PDF, HTML, Markdown or text files, folders or zips."""
    bank, user = open_bank(slug)
    from termbank.corpus.services import add_documents
    from termbank.formats.files import walk

    unread: list[str] = []
    files = walk(paths, unread.append)
    report = add_documents(
        bank=bank, user=user, files=files, language=language, reference=reference, name=name
    )
    report.problems += unread
    for problem in report.problems + report.warnings:
        say(f"Skipped: {problem}")
    click.echo(
        f"{len(report.added)} added, {len(report.duplicates)} already there, {len(report.problems)} skipped."
    )
    if report.reference:
        say(f"They are in the reference corpus “{report.reference}”.")


@click.command()
@bank_argument
@click.option("--show", type=int, metavar="ID", help="Print this document's text instead.")
@output_option
def documents(slug: str, show: int | None, output: Path | None) -> None:
    """List the documents."""
    bank, _ = open_bank(slug)
    from termbank.corpus import selectors
    from termbank.corpus.texts import text_of

    if show is not None:
        click.echo(text_of(selectors.get_document(bank, show)).text)
        return
    rows = selectors.documents(bank).values_list(
        "id", "name", "language", "cycle__name", "reference", "characters"
    )
    write_table(("id", "name", "language", "cycle", "reference", "characters"), rows, output)


@click.command()
@bank_argument
@click.argument("ids", metavar="ID...", nargs=-1, required=True, type=int)
def remove(slug: str, ids: tuple[int, ...]) -> None:
    """Remove documents for good. Decisions stay, and a queue that drew on them is extracted again."""
    bank, user = open_bank(slug)
    from termbank.jobs import running
    from termbank.review.removal import remove_documents

    for run in remove_documents(bank=bank, user=user, document_ids=ids, background=False):
        running.run(run.job_id)
    click.echo(f"{len(set(ids))} removed.")
