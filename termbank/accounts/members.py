"""What a bank's admin does to its members."""

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.credentials import issue_password_link
from termbank.accounts.models import Bank, Membership, Role, User
from termbank.accounts.selectors import get_member, get_user
from termbank.accounts.services import create_user, set_member
from termbank.errors import Conflict


@transaction.atomic
def invite(*, bank: Bank, admin: User, username: str, role: Role) -> tuple[Membership, str]:
    """A new account in the bank, and the secret of the link with which its owner chooses a password."""
    user = create_user(username=username)
    membership = Membership.objects.create(bank=bank, user=user, role=role)
    return membership, issue_password_link(admin=admin, user=user)


def add_member(*, bank: Bank, admin: User, username: str, role: Role) -> Membership:
    """Add someone who has an account. They are not asked, so the bank's admins gain no say over it."""
    membership, created = Membership.objects.get_or_create(
        bank=bank, user=get_user(username), defaults={"role": role, "guest": not admin.is_superuser}
    )
    if not created:
        raise Conflict(_("“%(name)s” is already a member.") % {"name": username})
    return membership


@transaction.atomic
def set_role(*, bank: Bank, member_id: int, role: Role | None) -> None:
    """Change a member's role, or with None remove them.

    The lock keeps a guest who is being removed from coming back as a full member, whom admins may manage.
    """
    list(bank.memberships.select_for_update().order_by("id"))
    set_member(bank=bank, user=get_member(bank, member_id).user, role=role)
