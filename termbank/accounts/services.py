import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from termbank.accounts.models import ApiToken, Bank, Membership, Role, SigninToken, User
from termbank.errors import Conflict, NotFound, UserError

OPERATOR = "operator"
SIGNIN_LIFETIME = timedelta(minutes=30)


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


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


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
    """Give the user a role in the bank, or with None remove them."""
    admins = bank.memberships.select_for_update().filter(role=Role.ADMIN)
    if role != Role.ADMIN and [admin.user_id for admin in admins] == [user.pk]:
        raise UserError(_("A bank needs an admin. Name another one first."))
    if role is None:
        bank.memberships.filter(user=user).delete()
    else:
        Membership.objects.update_or_create(bank=bank, user=user, defaults={"role": role})


def create_token(*, user: User, name: str = "") -> tuple[ApiToken, str]:
    """A new API token and its secret, which cannot be shown again."""
    secret = "tb_" + secrets.token_urlsafe(32)
    return ApiToken.objects.create(user=user, name=name[:100], digest=_digest(secret)), secret


def revoke_token(*, user: User, token_id: int) -> None:
    if not user.tokens.filter(pk=token_id, revoked_at=None).update(revoked_at=timezone.now()):
        raise NotFound(_("There is no such token."))


def authenticate_token(*, secret: str) -> User | None:
    return User.objects.filter(
        is_active=True, tokens__digest=_digest(secret), tokens__revoked_at=None
    ).first()


def signin_token(*, user: User) -> str:
    """The secret for a link that signs the user in, once and soon."""
    now, secret = timezone.now(), secrets.token_urlsafe(32)
    SigninToken.objects.filter(expires_at__lt=now).delete()
    SigninToken.objects.create(user=user, digest=_digest(secret), expires_at=now + SIGNIN_LIFETIME)
    return secret


def redeem_signin_token(*, token: str) -> User:
    live = SigninToken.objects.filter(digest=_digest(token), expires_at__gt=timezone.now())
    found = live.filter(user__is_active=True).first()
    # Of two requests with one link, only the one whose delete removes the row gets in.
    if found is None or not live.delete()[0]:
        raise UserError(_("This sign-in link has expired or has been used."))
    return found.user
