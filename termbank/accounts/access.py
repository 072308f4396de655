"""Who may do what in which bank."""

from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.models import OPERATOR, Bank, Membership, Role, User
from termbank.errors import Forbidden, NotFound


def banks_of(user: User | AnonymousUser) -> QuerySet[Bank]:
    if not isinstance(user, User) or not user.is_active:
        return Bank.objects.none()
    return Bank.objects.all() if user.is_superuser else Bank.objects.filter(memberships__user=user)


def role_of(user: User | AnonymousUser, bank: Bank) -> Role | None:
    return roles_of(user, [bank]).get(bank)


def roles_of(user: User | AnonymousUser, banks: Sequence[Bank]) -> dict[Bank, Role]:
    """The user's role in each of these banks that is open to them, in one query."""
    if not isinstance(user, User) or not user.is_active:
        return {}
    if user.is_superuser:
        return dict.fromkeys(banks, Role.ADMIN)
    held = dict(Membership.objects.filter(bank__in=banks, user=user).values_list("bank_id", "role"))
    return {bank: Role(held[bank.pk]) for bank in banks if bank.pk in held}


def may_manage(admin: User, user: User) -> bool:
    """Whether `admin` may reset the user's password and revoke their tokens.

    A reset hands over the account, so it must open nothing that `admin` cannot open already. Anyone can
    create a bank and add an account to it, so being a guest there counts for nothing.
    """
    if admin == user or user.username == OPERATOR or not (admin.is_active and user.is_active):
        return False
    if admin.is_superuser or user.is_superuser:
        return admin.is_superuser
    administered = admin.memberships.filter(role=Role.ADMIN).values("bank")
    held = user.memberships
    return held.filter(guest=False).exists() and not held.exclude(bank__in=administered).exists()


def get_bank(user: User | AnonymousUser, slug: str, role: Role = Role.READER) -> Bank:
    """The bank, if the user has at least this role in it. To an outsider it does not exist."""
    bank = Bank.objects.filter(slug=slug).first()
    held = role_of(user, bank) if bank else None
    if bank is None or held is None:
        raise NotFound(_("There is no bank named “%(slug)s”.") % {"slug": slug})
    if held < role:
        raise Forbidden(
            _("This needs the %(needed)s role, and yours in this bank is %(held)s.")
            % {"needed": role.label, "held": held.label}
        )
    return bank
