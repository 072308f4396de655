"""Commands for users, their roles and their tokens."""

import sys

import click

from termbank.cli.common import bank_argument, open_bank, say
from termbank.config.startup import setup


@click.command()
@click.argument("name")
@click.option("--admin", is_flag=True, help="Make the user an admin of every bank.")
def adduser(name: str, admin: bool) -> None:
    """Create a user.

    The password is asked for, or read from standard input. If none is given, one is made up and printed.
    """
    setup()
    from django.utils.crypto import get_random_string

    from termbank.accounts.services import create_user

    if sys.stdin.isatty():
        given = click.prompt(
            "Password", default="", show_default=False, hide_input=True, confirmation_prompt=True
        )
    else:
        given = sys.stdin.readline().rstrip("\r\n")
    password = given or get_random_string(20)
    create_user(username=name, password=password, admin=admin)
    say(f"Created the user {name}.")
    if not given:
        click.echo(f"Password: {password}")


@click.command()
@bank_argument
@click.argument("name")
@click.argument("role", type=click.Choice(["reader", "editor", "approver", "admin", "none"]))
def member(slug: str, name: str, role: str) -> None:
    """Give a user a role in a bank, or none."""
    bank, _ = open_bank(slug)
    from termbank.accounts.models import Role
    from termbank.accounts.selectors import get_user
    from termbank.accounts.services import set_member

    set_member(bank=bank, user=get_user(name), role=None if role == "none" else Role[role.upper()])
    say(f"The role of {name} in {slug} is now {role}.")


@click.command()
@click.argument("name")
@click.option("--url", help="The server's address.  [default: TERMBANK_URL, or http://127.0.0.1:8000]")
def password(name: str, url: str | None) -> None:
    """Print a single-use link with which a user chooses a new password."""
    setup()
    from django.conf import settings
    from django.urls import reverse

    from termbank.accounts.credentials import issue_password_link
    from termbank.accounts.selectors import get_user
    from termbank.accounts.services import operator

    secret = issue_password_link(admin=operator(), user=get_user(name))
    url = url or settings.TERMBANK_URL or "http://127.0.0.1:8000"
    click.echo(url.rstrip("/") + reverse("password-link", args=[secret]))


@click.command()
@click.argument("name")
def token(name: str) -> None:
    """Print a new API token for a user."""
    setup()
    from termbank.accounts.credentials import create_token
    from termbank.accounts.selectors import get_user

    click.echo(create_token(user=get_user(name), name="command line")[1])
