from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from termbank.accounts.models import OPERATOR, Bank, Membership, Role, User
from termbank.errors import Conflict, UserError


@contextmanager
def _validating(taken: str) -> Iterator[None]:
    """A transaction in which invalid fields and a name already in use are the user's errors."""
    try:
        with transaction.atomic():
            yield
    except ValidationError as error:
        raise UserError(" ".join(error.messages)) from error
    except IntegrityError as error:
        raise Conflict(taken) from error


def create_user(*, username: str, password: str | None = None, admin: bool = False) -> User:
    """Without a password, the user signs in by link. `admin` makes them an admin of every bank."""
    user = User(username=User.normalize_username(username), is_superuser=admin)
    if user.username == OPERATOR:
        raise Conflict(_("The name “%(name)s” is kept for the command line.") % {"name": OPERATOR})
    user.set_password(password)
    with _validating(_("There is already a user named “%(name)s”.") % {"name": username}):
        user.clean_fields()
        if password is not None:
            validate_password(password, user)
        user.save()
    return user


def operator() -> User:
    """Whoever runs commands on this machine. They can read the database, so they are an admin."""
    defaults = {"is_superuser": True, "password": make_password(None)}
    return User.objects.get_or_create(username=OPERATOR, defaults=defaults)[0]


def create_bank(*, user: User, slug: str, name: str = "") -> Bank:
    """Create a private bank with `user` as its admin."""
    bank = Bank(slug=slug, name=name.strip() or slug)
    with _validating(_("There is already a bank named “%(slug)s”.") % {"slug": slug}):
        bank.clean_fields()
        bank.save()
        Membership.objects.create(bank=bank, user=user, role=Role.ADMIN)
    return bank


@transaction.atomic
def set_member(*, bank: Bank, user: User, role: Role | None) -> None:
    """Give the user a role in the bank, or with None remove them. What they did stays in the history."""
    admins = [held.user for held in bank.memberships.select_for_update().filter(role=Role.ADMIN)]
    # An admin who has not taken up an invitation may never do so.
    if role != Role.ADMIN and user in admins and all(admin == user or admin.invited for admin in admins):
        raise UserError(_("A bank needs an admin. Name another one first."))
    if role is None:
        bank.memberships.filter(user=user).delete()
    else:
        Membership.objects.update_or_create(bank=bank, user=user, defaults={"role": role})


def set_language(*, user: User, language: str) -> None:
    user.language = language
    user.save(update_fields=["language"])
