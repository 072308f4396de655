"""Commands that publish editions and compare them."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from termbank.cli.common import bank_argument, open_bank
from termbank.cli.output import write_file

if TYPE_CHECKING:
    from termbank.editions.comparing import Compared


@click.command()
@bank_argument
@click.argument("name", metavar="EDITION")
def publish(slug: str, name: str) -> None:
    """Freeze the approved entries as an edition, which nothing done later changes."""
    bank, user = open_bank(slug)
    from termbank.editions import services

    edition = services.publish(bank=bank, user=user, name=name)
    click.echo(
        f"Edition {edition.number}, “{edition}”: {edition.concepts} concepts, SHA-256 {edition.checksum}"
    )


@click.command()
@bank_argument
@click.argument("old")
@click.argument("new")
@click.option("--json", "as_json", is_flag=True, help="Print the added, changed and retired as JSON.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .docx or .xlsx report to write.",
)
def diff(slug: str, old: str, new: str, as_json: bool, output: Path | None) -> None:
    """Compare two editions. The name “working” stands for the bank as it is, with its drafts."""
    bank, _ = open_bank(slug)
    from termbank.editions.comparing import KINDS, compare
    from termbank.history.bulk import many_objects

    comparison = compare(bank, old, new)
    if output:
        from termbank.exchange.reporting import REPORT_FORMATS, change_report

        if (format := output.suffix.lower()[1:]) not in REPORT_FORMATS:
            raise click.ClickException(f"Cannot write {output}: its name must end in .docx or .xlsx.")
        write_file(change_report(comparison, format).data, output)
    if as_json:
        with many_objects():
            found = {kind: list(map(_plain, comparison.describe(comparison.listed(kind)))) for kind in KINDS}
        click.echo(json.dumps(found, ensure_ascii=False))
        return
    for item in [] if output else comparison.describe(comparison.listed()):
        click.echo(f"{item.kind}\t{item.number}\t{item.term}")
    click.echo(", ".join(f"{count} {kind}" for kind, count in comparison.counts.items()) + ".")


def _plain(item: "Compared") -> dict[str, Any]:
    return {
        "id": str(item.id),
        **{name: getattr(item, name) for name in ("number", "term", "reasons", "approvers", "approved_on")},
        "entry": item.entry.to_json(),
        "differences": [each._asdict() for each in item.differences] if item.before and item.after else [],
    }
