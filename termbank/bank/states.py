"""A concept as it is stored, and as the history keeps it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.bank.models import Concept
from termbank.errors import Conflict
from termbank.formats.records import Entry, Json
from termbank.history import bulk


@dataclass(frozen=True, slots=True)
class State:
    """All that is stored about a concept at one revision. Its fields are Concept's."""

    content: Json
    revision: int = 0
    approved_content: Json | None = None
    approved_revision: int | None = None
    source: str = ""
    source_id: str = ""
    source_digest: str = ""
    merged_into: str = ""
    unchecked: str = ""

    def to_json(self) -> Json:
        data = {name: value for name in STATE_FIELDS if (value := getattr(self, name))}
        if self.approved_revision == self.revision:
            del data["approved_content"]  # the same as the content
        return data

    @classmethod
    def from_json(cls, data: Json) -> "State":
        approved = data["content"] if data.get("approved_revision") == data["revision"] else None
        return cls(**{"approved_content": approved, **data})

    @property
    def label(self) -> str:
        return next((term.text for _, term in Entry.from_json(self.content).terms()), "")


STATE_FIELDS = tuple(State.__dataclass_fields__)


class Edit(NamedTuple):
    """A concept as it was read and as it should be; None where it does not exist."""

    id: UUID
    before: State | None
    after: State | None


def load_states(ids: Iterable[UUID]) -> dict[UUID, State]:
    return {
        row[0]: State(*row[1:])
        for batch in bulk.batches(ids)
        for row in Concept.objects.filter(id__in=batch).values_list("id", *STATE_FIELDS)
    }


def bank_states(bank: Bank) -> dict[UUID, State]:
    """Every concept of the bank, in the order of entry."""
    return {row[0]: State(*row[1:]) for row in bank.concepts.order_by("id").values_list("id", *STATE_FIELDS)}


def changed_since(state: State) -> Conflict:
    return Conflict(_("The entry “%(term)s” has changed since. Nothing was saved.") % {"term": state.label})
