"""What the commands share: arguments, the operator, and progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from termbank.config.startup import setup

if TYPE_CHECKING:
    from termbank.accounts.models import Bank, User

bank_argument = click.argument("slug", metavar="BANK")
language_option = click.option(
    "--language", "-l", required=True, help="A tag such as zh, zh-TW, es, en or fr."
)
method_option = click.option("--method", default="", help="learned (the default), position or keyness.")
tagger_option = click.option(
    "--tagger", default="", metavar="NAME", help="An installed spaCy pipeline, to supply word classes."
)


def open_bank(slug: str) -> "tuple[Bank, User]":
    """The bank, and the local operator in whose name commands are recorded."""
    setup()
    from termbank.accounts.access import get_bank
    from termbank.accounts.services import operator

    user = operator()
    return get_bank(user, slug), user


def say(message: str) -> None:
    """Tell the user something, leaving standard output to results."""
    click.echo(message, err=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """A function that shows the share done and the current step, if standard error is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)
        yield lambda share, step: bar.update(task, completed=share, description=step)
