"""Commands that save and restore a whole installation."""

from pathlib import Path

import click

from termbank.cli.common import say
from termbank.cli.output import in_folder
from termbank.config.startup import setup

file_argument = click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))


@click.command()
@file_argument
def backup(path: Path) -> None:
    """Save the database and documents in one file. The app may be in use."""
    setup()
    from termbank.backups.archive import back_up

    for name in back_up(in_folder(path)):
        say(f"{name} is missing from the file store, and so from the backup.")
    say(f"Wrote {path}. {_contents()}")


@click.command()
@file_argument
@click.option("--overwrite", is_flag=True, help="Replace all the data that is there.")
def restore(path: Path, overwrite: bool) -> None:
    """Bring a backup back. Stop the server and the workers first."""
    setup()
    from termbank.backups import archive

    for name in archive.restore(path, overwrite=overwrite):
        say(f"{name} is missing from the backup. Add it again.")
    say(f"Restored {path}. {_contents()}")


def _contents() -> str:
    from termbank.accounts.models import Bank
    from termbank.corpus.models import Document

    return f"Banks: {Bank.objects.count():,}. Documents: {Document.objects.count():,}."
