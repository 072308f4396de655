from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.errors import NotFound
from termbank.history.models import RULE_SWITCHES, Action, Change, ChangeSet, Kind


def changesets(bank: Bank) -> QuerySet[ChangeSet]:
    """The bank's history, newest first."""
    return bank.changesets.select_related("undone_by").order_by("-id")


def last_changeset(bank: Bank) -> int:
    """Marks the moment at which the bank was read. 0 before its first change."""
    return bank.changesets.order_by("-id").values_list("id", flat=True).first() or 0


def get_changeset(bank: Bank, changeset_id: int) -> ChangeSet:
    changeset = changesets(bank).filter(pk=changeset_id).first()
    if changeset is None:
        raise NotFound(_("There is no such change."))
    return changeset


def last_undoable(bank: Bank, user: User) -> ChangeSet | None:
    """The user's latest change set that still stands. An approval is undone only by name."""
    skipped = (Action.UNDO, Action.APPROVE, Action.RETURN, Action.RESUBMIT, *RULE_SWITCHES)
    return changesets(bank).filter(user=user, undone_by=None).exclude(action__in=skipped).first()


def latest_in_pool(bank: Bank, pool: str) -> int:
    """The id of the last change set that affected the pool's terms or decisions; 0 if none has."""
    return changesets(bank).filter(pools__contains=f"|{pool}|").values_list("id", flat=True).first() or 0


def revisions(bank: Bank, concept_id: UUID) -> QuerySet[Change]:
    """Every change to a concept, newest first."""
    changes = Change.objects.filter(changeset__bank=bank, kind=Kind.CONCEPT, target=concept_id.hex)
    return changes.select_related("changeset__undone_by").order_by("-id")
