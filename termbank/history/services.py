from collections.abc import Iterable

from termbank.accounts.models import Bank, User
from termbank.history import bulk
from termbank.history.models import Action, Change, ChangeSet, Kind

# A change's target, and its states before and after as JSON text.
ChangeRow = tuple[str, str | None, str | None]


def lock(*, bank: Bank) -> None:
    """Make the bank's other writers wait for this transaction, as SQLite does by itself."""
    Bank.objects.select_for_update(no_key=True).get(pk=bank.pk)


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
