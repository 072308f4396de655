"""The command that checks a draft."""

import json
from pathlib import Path

import click

from termbank.cli.common import bank_argument, language_option, open_bank, say


@click.command()
@bank_argument
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(slug: str, path: Path, language: str, as_json: bool) -> None:
    """List the deprecated, superseded and non-preferred terms in a draft, each with the term to use."""
    bank, _ = open_bank(slug)
    from termbank.formats.files import load
    from termbank.review.checking import check_draft

    result = check_draft(bank, load(path), language)
    if result.draft.warning:
        say(result.draft.warning)
    if as_json:
        click.echo(json.dumps([item._asdict() for item in result.findings], ensure_ascii=False, default=str))
        return
    for item in result.findings:
        place = f"Page {item.page}" if item.page else f"Paragraph {item.paragraph}"
        click.echo(f"{place}: “{item.found}” is {item.kind}." + (f" Use “{item.use}”." if item.use else ""))
    say(f"Found {', '.join(f'{count} {kind}' for kind, count in result.counts.items())}.")
