"""The `termbank` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from termbank.errors import explain

# Each command's module in this package, in the order of the help page.
COMMANDS = {
    "demo": "demo",
    "serve": "server",
    "worker": "server",
    "extract": "extract",
    "simulate": "extract",
    "create": "bank",
    "delete": "bank",
    "import": "exchange",
    "export": "exchange",
    "stats": "bank",
    "components": "bank",
    "add": "corpus",
    "documents": "corpus",
    "remove": "corpus",
    "propose": "review",
    "candidates": "review",
    "decide": "review",
    "undo": "review",
    "segment": "review",
    "approve": "approval",
    "cycle": "cycles",
    "agenda": "cycles",
    "publish": "editions",
    "diff": "editions",
    "check": "checking",
    "backup": "backups",
    "restore": "backups",
    "adduser": "accounts",
    "member": "accounts",
    "password": "accounts",
    "token": "accounts",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        members = vars(import_module(f"{__name__}.{COMMANDS[cmd_name]}")).values()
        return next(item for item in members if isinstance(item, click.Command) and item.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, click.ClickException, click.exceptions.Exit):
            raise  # for Click, which exits quietly if the reader has had enough, as `head` does
        except Exception as error:
            from django.db import OperationalError

            if explained := explain(error):
                raise click.ClickException(str(explained)) from error
            if isinstance(error, OperationalError):
                cause = " ".join(str(error).split())
                raise click.ClickException(f"The database cannot be used: {cause}") from error
            if isinstance(error, OSError):
                raise click.ClickException(str(error)) from error
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="termbank")
def main() -> None:
    """Keep a term bank current: find new terms in documents and review them.

    Data is kept in the folder named by TERMBANK_HOME, by default your platform's data folder.
    """
    # Work is spread over the cores by us. These libraries' own threads would only spin beside ours.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    # Results are UTF-8 whatever the locale, or Chinese could not be written to a pipe on Windows.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
