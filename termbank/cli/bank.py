"""Commands that create, fill and describe a bank."""

import json
from pathlib import Path

import click

from termbank.cli.common import bank_argument, language_option, open_bank, say
from termbank.cli.output import output_option, write_table
from termbank.config.startup import setup


@click.command()
@bank_argument
@click.option("--name", default="", help="The name to show; by default the slug.")
def create(slug: str, name: str) -> None:
    """Create an empty bank. BANK is a slug: letters, digits, - and _."""
    setup()
    from termbank.accounts.services import create_bank, operator

    create_bank(user=operator(), slug=slug, name=name)
    say(f"Created the bank {slug}.")


@click.command("import")
@bank_argument
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option(
    "--language", "-l", "languages", multiple=True, help="For each column that names none, in order."
)
@click.option("--dry-run", is_flag=True, help="Report what would change, and save nothing.")
@click.option("--draft", is_flag=True, help="Leave the entries as drafts instead of approving them.")
def import_file(slug: str, path: Path, languages: tuple[str, ...], dry_run: bool, draft: bool) -> None:
    """Import a term list or a CSV file."""
    bank, user = open_bank(slug)
    from termbank.exchange import services
    from termbank.formats.files import load

    name, data = load(path)
    report = services.import_file(
        bank=bank, user=user, name=name, data=data, languages=languages, draft=draft, dry_run=dry_run
    )
    for problem in report.problems:
        say(problem)
    click.echo(
        f"{report.new} new, {report.changed} changed, {report.unchanged} unchanged, "
        f"{report.conflicts} in conflict.{' Nothing was saved.' if dry_run else ''}"
    )


@click.command()
@bank_argument
@click.option("--all", "everything", is_flag=True, help="Count retired and superseded concepts too.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def stats(slug: str, everything: bool, as_json: bool) -> None:
    """Count the concepts, and the terms in each language."""
    bank, _ = open_bank(slug)
    from termbank.bank import selectors

    counts = selectors.stats(bank, everything=everything)
    if as_json:
        click.echo(json.dumps(counts))
        return
    click.echo(f"Concepts: {counts['concepts']}")
    for tag, count in counts["terms"].items():
        click.echo(f"Terms in {tag}: {count}")


@click.command()
@bank_argument
@language_option
@output_option
def components(slug: str, language: str, output: Path | None) -> None:
    """List the components of the terms, with their position counts."""
    bank, _ = open_bank(slug)
    from termbank.bank import selectors

    rows = selectors.components(bank, language).values_list("text", "pos", "first", "middle", "last")
    write_table(("component", "pos", "first", "middle", "last"), rows, output)
