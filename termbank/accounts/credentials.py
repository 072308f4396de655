"""Passwords, API tokens and single-use links. Of each secret only a hash is kept."""

import hashlib
import secrets
from datetime import timedelta

from axes.helpers import get_client_ip_address
from axes.utils import reset
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from termbank.accounts.access import may_manage
from termbank.accounts.models import OPERATOR, ApiToken, PasswordLink, SigninToken, User
from termbank.errors import Forbidden, LockedOut, NotFound, UserError

SIGNIN_LIFETIME = timedelta(minutes=30)
LINK_LIFETIME = timedelta(days=7)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def confirm_password(request: HttpRequest, user: User, password: str) -> None:
    """Wrong guesses count together with those at sign-in, so a stolen session or token gains none."""
    if authenticate(request, username=user.username, password=password):
        reset(ip=get_client_ip_address(request), username=user.username)
    # Taken off the request, or the throttle's middleware would answer with a page of its own.
    elif vars(request).pop("axes_locked_out", False):
        raise LockedOut(_("Too many wrong passwords. Try again in 15 minutes."))
    else:
        raise UserError(_("That is not your current password."))


@transaction.atomic
def set_password(*, user: User, password: str) -> None:
    """This ends the user's sessions, and any link that could set another password."""
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise UserError(" ".join(error.messages)) from error
    user.set_password(password)
    user.save(update_fields=["password"])
    PasswordLink.objects.filter(user=user).delete()


def require_managing(admin: User, user: User) -> None:
    if user.username == OPERATOR:
        raise Forbidden(
            _("This is the command line’s account. For one of your own, run: termbank adduser NAME --admin")
        )
    if not may_manage(admin, user):
        raise Forbidden(_("This account is not yours to manage. Ask its owner, or whoever runs this server."))


def issue_password_link(*, admin: User, user: User) -> str:
    """The secret for a link that lets its holder choose the user's password. It replaces an earlier one."""
    require_managing(admin, user)
    secret = secrets.token_urlsafe(32)
    fields = {"issuer": admin, "digest": _digest(secret), "expires_at": timezone.now() + LINK_LIFETIME}
    PasswordLink.objects.update_or_create(user=user, defaults=fields)
    return secret


def password_link(secret: str) -> PasswordLink:
    link = PasswordLink.objects.filter(digest=_digest(secret), expires_at__gt=timezone.now()).first()
    # Asked again, because the account may have joined another bank since the link was made.
    if link is None or not may_manage(link.issuer, link.user):
        raise _dead_link()
    return link


@transaction.atomic
def redeem_password_link(*, secret: str, password: str) -> User:
    """Set the password. Tokens are revoked too, so that whoever held the account before keeps nothing."""
    link = password_link(secret)
    # Of two requests with one link, only the one whose delete removes the row goes on.
    if not link.delete()[0]:
        raise _dead_link()
    set_password(user=link.user, password=password)
    link.user.live_tokens().update(revoked_at=timezone.now())
    return link.user


def _dead_link() -> NotFound:
    return NotFound(_("This link has expired or has been used. Ask your admin for a new one."))


def create_token(*, user: User, name: str = "") -> tuple[ApiToken, str]:
    """A new API token and its secret, which cannot be shown again."""
    secret = "tb_" + secrets.token_urlsafe(32)
    return ApiToken.objects.create(user=user, name=name[:100], digest=_digest(secret)), secret


def revoke_token(*, user: User, token_id: int) -> None:
    if not user.live_tokens().filter(pk=token_id).update(revoked_at=timezone.now()):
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
