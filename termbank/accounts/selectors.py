from django.db.models import QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, Membership, User
from termbank.errors import NotFound


def get_user(username: str) -> User:
    user = User.objects.filter(username=User.normalize_username(username)).first()
    if user is None:
        raise NotFound(_("There is no user named “%(name)s”.") % {"name": username})
    return user


def members(bank: Bank) -> QuerySet[Membership]:
    return bank.memberships.select_related("user").order_by("-role", "user__username")


def get_member(bank: Bank, member_id: int) -> Membership:
    membership = members(bank).filter(pk=member_id).first()
    if membership is None:
        raise NotFound(_("There is no such member."))
    return membership
