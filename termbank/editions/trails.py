"""Why an entry reads as it does, and on whose word, as the history tells it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from uuid import UUID

from termbank.accounts.models import Bank
from termbank.bank.states import State
from termbank.formats.records import Json
from termbank.history.bulk import batches
from termbank.history.models import Change, ChangeSet, Kind


class Approval(NamedTuple):
    """A change of the approved content. One without an approver stands for the edits that still wait."""

    changeset: int
    undoes: int | None
    approver: str
    date: str
    reasons: list[str]


def trails(bank: Bank, ids: Iterable[UUID]) -> dict[UUID, list[Approval]]:
    """Each concept's approvals, oldest first."""
    changesets = bank.changesets.in_bulk()
    found = {}
    for batch in batches(ids):
        steps: defaultdict[str, list[tuple[ChangeSet, State]]] = defaultdict(list)
        changes = Change.objects.filter(kind=Kind.CONCEPT, target__in=[pk.hex for pk in batch])
        for target, changeset, after in changes.order_by("id").values_list("target", "changeset_id", "after"):
            if after and changeset in changesets:
                steps[target].append((changesets[changeset], State.from_json(after)))
        found.update({pk: list(_approvals(steps[pk.hex])) for pk in batch})
    return found


def since(trail: list[Approval], changeset: int) -> list[Approval]:
    """The approvals after a point in the history, without those that an undo has cancelled since."""
    later = [approval for approval in trail if approval.changeset > changeset]
    made, undone = {approval.changeset for approval in later}, {approval.undoes for approval in later}
    return [
        approval for approval in later if approval.changeset not in undone and approval.undoes not in made
    ]


def _approvals(steps: list[tuple[ChangeSet, State]]) -> Iterator[Approval]:
    content: Json | None = None
    approved: Json | None = None
    waiting: dict[int | None, str] = {}  # the reason of each change set since the last approval
    for changeset, state in steps:
        approves = state.approved_content != approved
        if approves or state.content != content:
            waiting.pop(changeset.undoes_id, None)
            waiting[changeset.pk] = changeset.reason
        if approves:
            date = changeset.created_at.date().isoformat()
            yield Approval(changeset.pk, changeset.undoes_id, changeset.username, date, _given(waiting))
        content, approved = state.content, state.approved_content
        if content == approved:
            waiting = {}
    if content != approved:
        yield Approval(steps[-1][0].pk, None, "", "", _given(waiting))


def _given(reasons: dict[int | None, str]) -> list[str]:
    return [reason for reason in reasons.values() if reason]
