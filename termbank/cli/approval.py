import click

from termbank.cli.common import bank_argument, open_bank, say
from termbank.errors import Forbidden


@click.command()
@bank_argument
@click.option("--comment", default="", help="For the history.")
def approve(slug: str, comment: str) -> None:
    """Approve everything that waits."""
    bank, user = open_bank(slug)
    from termbank.cycles import approval

    outcome = approval.approve(bank=bank, user=user, comment=comment)
    left = f"Left for a second person, because they were changed on the command line: {len(outcome.own)}."
    if outcome.own and not outcome.count:
        raise Forbidden(f"Nothing was approved. {left}")
    say(f"Entries approved: {outcome.count}." if outcome.count else "Nothing waits for approval.")
    if outcome.own:
        say(left)
