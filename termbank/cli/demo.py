"""The command that shows the product at work."""

import click

from termbank.cli.common import progress_bar, say
from termbank.cli.server import host_option, port_option, run_server
from termbank.config.startup import setup


@click.command()
@host_option
@port_option
def demo(host: str, port: int) -> None:
    """Load a sample bank with candidates waiting, then serve it.

    Running it again keeps your decisions and prints a new sign-in link.
    """
    setup()
    from termbank.demo.loading import languages_without_queue, load_samples
    from termbank.review.services import propose_now

    bank, user = load_samples()
    for language in languages_without_queue(bank):
        with progress_bar() as show:
            queue = propose_now(bank=bank, user=user, language=language, watch=show)
        say(f"{len(queue)} candidates are waiting in {language}.")
    run_server(host=host, port=port, sign_in=user)
