"""Concepts that came from another bank's JSON export, and the ids that they go by.

A concept's id is unique in the installation. A copy keeps its original's id where that is free, and
otherwise remembers it, so that the JSON of both banks is the same.
"""

from collections.abc import Iterable
from uuid import UUID

from termbank.accounts.models import Bank
from termbank.history.bulk import batches
from termbank.history.models import Change, Kind

COPY = "copy:"  # begins the `source` of such concepts


def original_id(concept: UUID, source: str, source_id: str) -> str:
    return source_id if source.startswith(COPY) and source_id else str(concept)


def as_concept_id(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None


def used_elsewhere(bank: Bank, ids: Iterable[UUID]) -> set[UUID]:
    """The ids that another bank has, or could bring back by an undo."""
    changes = Change.objects.filter(kind=Kind.CONCEPT).exclude(changeset__bank=bank)
    return {
        UUID(target)
        for batch in batches(concept.hex for concept in ids)
        for target in changes.filter(target__in=batch).values_list("target", flat=True)
    }
