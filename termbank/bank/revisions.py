"""An entry's past, and going back to it."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.bank.models import Concept
from termbank.bank.relations import concepts_by_id
from termbank.bank.services import edit_concept
from termbank.errors import NotFound
from termbank.formats.difference import Difference, differences
from termbank.formats.records import Entry, Json
from termbank.history.models import Change, ChangeSet
from termbank.history.selectors import revisions


class Revision(NamedTuple):
    number: int
    changeset: ChangeSet
    entry: Entry
    differences: list[Difference]


def describe(bank: Bank, changes: Iterable[Change]) -> list[Revision]:
    steps = [(change, _entry(change.before), _entry(change.after)) for change in changes]
    names = linked_names(bank, (entry for _change, *entries in steps for entry in entries))
    return [
        Revision(change.after["revision"], change.changeset, after, differences(before, after, names))
        for change, before, after in steps
        if change.after
    ]


def compare(bank: Bank, before: Entry, after: Entry) -> list[Difference]:
    """The differences, with related concepts named by their terms."""
    return differences(before, after, linked_names(bank, (before, after)))


def linked_names(bank: Bank, entries: Iterable[Entry]) -> dict[str, str]:
    related = concepts_by_id(bank, {link.target for entry in entries for link in entry.relations})
    return {target: str(concept) for target, concept in related.items()}


def entry_at(bank: Bank, concept_id: UUID, number: int) -> Entry:
    for state in revisions(bank, concept_id).values_list("after", flat=True):
        if state and state["revision"] == number:
            return _entry(state)
    raise NotFound(_("There is no such revision."))


def revert_concept(
    *, bank: Bank, user: User, concept_id: UUID, revision: int, to: int, reason: str = ""
) -> Concept:
    """Save an earlier revision's content as a new revision."""
    entry, reason = (
        entry_at(bank, concept_id, to),
        reason or _("Back to revision %(number)d") % {"number": to},
    )
    return edit_concept(
        bank=bank, user=user, concept_id=concept_id, revision=revision, entry=entry, reason=reason
    )


def _entry(state: Json | None) -> Entry:
    return Entry.from_json(state["content"]) if state else Entry()
