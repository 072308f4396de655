"""Commands that create, describe and delete a bank."""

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


@click.command()
@bank_argument
@click.option("--name", help="The bank's name, to confirm. Without it, you are asked.")
def delete(slug: str, name: str | None) -> None:
    """Delete a bank for good, with its history, documents and editions."""
    bank, user = open_bank(slug)
    from termbank.deletion import delete_bank

    if name is None:
        name = click.prompt(f"This cannot be undone. Type “{bank.name}” to delete the bank", err=True)
    delete_bank(bank=bank, user=user, name=name)
    say(f"Deleted the bank {slug}.")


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
