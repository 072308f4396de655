"""Saving decisions together with their history."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.db import connection
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.errors import Conflict
from termbank.formats.records import Json
from termbank.history import bulk
from termbank.history.models import Change, ChangeSet, Kind
from termbank.history.services import record
from termbank.review.models import Decision

_FIELDS = {field.attname: field for field in Decision._meta.concrete_fields if not field.primary_key}


def target(decision: Decision) -> str:
    """What names a decision in the history."""
    return f"{decision.pool}:{decision.key}"


def load(bank: Bank, targets: Iterable[str]) -> dict[str, Decision]:
    keys = defaultdict(list)
    for name in targets:
        pool, key = name.split(":", 1)
        keys[pool].append(key)
    return {
        target(decision): decision
        for pool in keys
        for batch in bulk.batches(keys[pool])
        for decision in bank.decisions.filter(pool=pool, key__in=batch)
    }


def write(changeset: ChangeSet, before: Mapping[str, Decision], after: Mapping[str, Decision | None]) -> None:
    """Make each target in `after` that decision, or undecided for None."""
    saved = [decision for decision in after.values() if decision]
    for decision in saved:
        decision.changeset_id = decision.changeset_id or changeset.pk
    bulk.delete(Decision, "id", [before[name].pk for name in after if name in before])
    bulk.insert(Decision, list(_FIELDS), map(_row, saved))
    changes = [(name, _column(before.get(name)), _column(decision)) for name, decision in after.items()]
    record(changeset=changeset, kind=Kind.DECISION, changes=changes)


def reverse(changeset: ChangeSet, changes: Sequence[Change]) -> None:
    """Put back the decisions that the changes replaced, unless they have been decided again since."""
    current = load(changeset.bank, [change.target for change in changes])
    users = set(User.objects.values_list("id", flat=True))
    restored = {}
    for change in changes:
        now = current.get(change.target)
        made_in = now and now.changeset_id
        if made_in == (change.after and change.after["changeset_id"]):
            restored[change.target] = _restore(change.before, users) if change.before else None
        # One that is as it was before has been reversed on its own, and does not hold up the rest.
        elif made_in != (change.before and change.before["changeset_id"]):
            raise changed_since((change.after or change.before or {})["spelling"])
    write(changeset, current, restored)


def changed_since(term: str) -> Conflict:
    return Conflict(_("The decision on “%(term)s” has changed since.") % {"term": term})


def _row(decision: Decision) -> list[object]:
    row = {name: getattr(decision, name) for name in _FIELDS}
    row["concept_id"] = decision.concept_id and decision.concept_id.hex
    row["decided_at"] = connection.ops.adapt_datetimefield_value(decision.decided_at)
    return list(row.values())


def _column(decision: Decision | None) -> str | None:
    if decision is None:
        return None
    values = {name: getattr(decision, name) for name in _FIELDS}
    plain = {name: v if isinstance(v, int | str | None) else str(v) for name, v in values.items()}
    return bulk.json_column(plain)


def _restore(data: Json, users: set[int]) -> Decision:
    decision = Decision(**{name: field.to_python(data[name]) for name, field in _FIELDS.items()})
    if decision.user_id not in users:
        decision.user = None
    return decision
