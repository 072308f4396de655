"""Commands that extract candidates and decide on them."""

from itertools import islice
from pathlib import Path

import click

from extraction.knowledge import REASONS
from termbank.cli.common import (
    bank_argument,
    language_option,
    method_option,
    open_bank,
    progress_bar,
    say,
    tagger_option,
)
from termbank.cli.output import output_option, write_candidates
from termbank.errors import UserError


@click.command()
@bank_argument
@language_option
@method_option
@tagger_option
def propose(slug: str, language: str, method: str, tagger: str) -> None:
    """Extract candidates from the bank's documents."""
    bank, user = open_bank(slug)
    from termbank.review.services import propose_now

    with progress_bar() as show:
        queue = propose_now(bank=bank, user=user, language=language, method=method, tagger=tagger, watch=show)
    click.echo(f"{len(queue)} candidates are waiting.")


@click.command()
@bank_argument
@language_option
@click.option("--limit", type=click.IntRange(min=1), help="List only this many.")
@click.option("--sort", default="score", help="score (the default), position or keyness.")
@output_option
def candidates(slug: str, language: str, limit: int | None, sort: str, output: Path | None) -> None:
    """List the pending candidates, best first."""
    bank, _ = open_bank(slug)
    from termbank.review.progress import outlook
    from termbank.review.services import refresh_queue

    queue = refresh_queue(bank=bank, language=language, sort=sort)
    write_candidates(islice(queue, limit), output)
    if expected := outlook(queue):
        say(expected)


@click.command()
@bank_argument
@language_option
@click.option("--accept", multiple=True, metavar="TERM", help="Add this term as a draft entry.")
@click.option("--reject", multiple=True, metavar="TERM", help="Never propose this again.")
@click.option("--defer", multiple=True, metavar="TERM", help="Set this aside for later.")
@click.option("--reason", type=click.Choice(REASONS), help="Why the rejected ones are not terms.")
def decide(
    slug: str,
    language: str,
    accept: tuple[str, ...],
    reject: tuple[str, ...],
    defer: tuple[str, ...],
    reason: str | None,
) -> None:
    """Accept, reject or defer terms, as one step."""
    if not (accept or reject or defer):
        raise UserError("Name at least one term with --accept, --reject or --defer.")
    if reason and not reject:
        raise UserError("--reason goes with --reject.")
    bank, user = open_bank(slug)
    from termbank.review import deciding
    from termbank.review.models import Verdict

    choices = [
        *(deciding.Choice(Verdict.ACCEPTED, term) for term in accept),
        *(deciding.Choice(Verdict.REJECTED, term, reason=reason or "") for term in reject),
        *(deciding.Choice(Verdict.DEFERRED, term) for term in defer),
    ]
    for decision in deciding.decide(bank=bank, user=user, language=language, choices=choices).decisions:
        click.echo(decision)


@click.command()
@bank_argument
def undo(slug: str) -> None:
    """Undo your last import or decision. Repeat to go further back."""
    bank, user = open_bank(slug)
    from termbank.review import undoing

    click.echo(f"Undone: {undoing.undo(bank=bank, user=user).undoes}.")


@click.command()
@bank_argument
@click.argument("text")
@language_option
def segment(slug: str, text: str, language: str) -> None:
    """Cut TEXT into units, one a line. A known term is one unit."""
    bank, _ = open_bank(slug)
    from termbank.review.selectors import segment_text

    for unit in segment_text(bank, language, text):
        if words := unit.text.split():
            click.echo(" ".join(words))
