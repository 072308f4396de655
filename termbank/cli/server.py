"""Commands that keep running: the web app and its workers."""

import os
import signal
import socket
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from termbank.config.startup import setup
from termbank.errors import UserError

if TYPE_CHECKING:
    from termbank.accounts.models import User

host_option = click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
port_option = click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))


@click.command()
@host_option
@port_option
def serve(host: str, port: int) -> None:
    """Run the web app and its workers."""
    os.environ.setdefault("TERMBANK_LOG", "info")
    setup()
    from termbank.accounts.models import User
    from termbank.accounts.services import operator

    # Until an admin of the server has a password, a link is the only way in for one.
    first_use = not any(user.has_usable_password() for user in User.objects.filter(is_superuser=True))
    run_server(host=host, port=port, sign_in=operator() if first_use else None)


@click.command()
def worker() -> None:
    """Run background jobs, without the web app."""
    os.environ.setdefault("TERMBANK_LOG", "info")
    setup()
    from termbank.worker.supervisor import workers

    _exit_on_sigterm()
    with workers() as supervisor, suppress(KeyboardInterrupt):
        click.echo("Waiting for jobs. Press Ctrl+C to stop.")
        supervisor.join()


def run_server(*, host: str, port: int, sign_in: "User | None" = None) -> None:
    """Serve until interrupted. With `sign_in`, print a link that signs that user in."""
    from django.conf import settings
    from django.urls import reverse

    from termbank.accounts.credentials import signin_token
    from termbank.config.serving import make_server
    from termbank.worker.supervisor import workers

    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise UserError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    name = socket.gethostname() if host in {"0.0.0.0", "::"} else f"[{host}]" if ":" in host else host
    settings.ALLOWED_HOSTS.append(name)
    address = f"http://{name}:{listener.getsockname()[1]}"
    public = settings.TERMBANK_URL or address
    server = make_server(listener)
    _exit_on_sigterm()
    with workers():
        behind = f", listening on {address}/" if settings.TERMBANK_URL else ""
        click.echo(f"Termbank is at {public}/{behind} (press Ctrl+C to stop).")
        if sign_in:
            link = reverse("signin-link", args=[signin_token(user=sign_in)])
            click.echo(f"Sign in as {sign_in.username}, once, with {public}{link}")
        if sign_in and sign_in.is_superuser:
            click.echo("For an account of your own, run: termbank adduser NAME --admin")
        server.run()


def _exit_on_sigterm() -> None:
    """Unwind as on Ctrl+C, so that the workers are stopped too."""
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
