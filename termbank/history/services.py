from collections.abc import Iterable

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.errors import NotFound
from termbank.history import bulk
from termbank.history.models import Action, Change, ChangeSet, Kind

# A change's target, and its states before and after as JSON text.
ChangeRow = tuple[str, str | None, str | None]


def lock(*, bank: Bank) -> None:
    """Make the bank's other writers wait for this transaction, as SQLite does by itself."""
    if not Bank.objects.select_for_update(no_key=True).filter(pk=bank.pk).first():  # deleted meanwhile
        raise NotFound(_("There is no bank named “%(slug)s”.") % {"slug": bank.slug})


def open_changeset(
    *,
    bank: Bank,
    user: User,
    action: Action,
    pools: Iterable[str],
    reason: str = "",
    undoes: ChangeSet | None = None,
) -> ChangeSet:
    """Start a change set, inside the transaction that makes its changes."""
    lock(bank=bank)
    return ChangeSet.objects.create(
        bank=bank,
        user=user,
        username=user.username,
        action=action,
        reason=reason,
        pools=f"|{'|'.join(sorted(set(pools)))}|",
        undoes=undoes,
    )


def record(*, changeset: ChangeSet, kind: Kind, changes: Iterable[ChangeRow]) -> None:
    columns = ("changeset_id", "kind", "target", "before", "after")
    bulk.insert(Change, columns, ((changeset.pk, kind.value, *change) for change in changes))
