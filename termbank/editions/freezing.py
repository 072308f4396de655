"""The rows of a new edition, computed before any transaction opens."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from extraction.languages import pool
from termbank.accounts.models import Bank
from termbank.bank.content import canonical, digest, relink
from termbank.editions.trails import trails
from termbank.formats.folding import fold
from termbank.formats.records import VALID, Entry
from termbank.formats.sorting import sort_key
from termbank.history.bulk import json_column

ENTRY_COLUMNS = ("edition_id", "concept_id", "number", "revision", "life", "content", "digest", "approvals")
TERM_COLUMNS = (
    "edition_id",
    "concept_id",
    "language",
    "pool",
    "text",
    "folded",
    "sort_key",
    "order",
    "leads",
)


@dataclass
class Snapshot:
    last_changeset: int
    checksum: str = ""
    concepts: int = 0
    languages: set[str] = field(default_factory=set)
    entries: list[tuple[Any, ...]] = field(default_factory=list)
    terms: list[tuple[Any, ...]] = field(default_factory=list)


def last_changeset(bank: Bank) -> int:
    return bank.changesets.order_by("id").values_list("id", flat=True).last() or 0


def take_snapshot(bank: Bank) -> Snapshot:
    """Every approved entry, numbered in the order of entry, without its links to those never approved."""
    snapshot, checksum = Snapshot(last_changeset(bank)), hashlib.sha256()
    approved = bank.concepts.filter(approved_revision__isnull=False).order_by("id")
    rows = list(approved.values_list("id", "approved_revision", "approved_content"))
    ids = {str(row[0]): str(row[0]) for row in rows}
    history = trails(bank, (row[0] for row in rows))
    for number, (concept_id, revision, whole) in enumerate(rows, 1):
        content = relink(whole or {}, ids)[0]
        entry = Entry.from_json(content)
        approvals = json_column([approval for approval in history[concept_id] if approval.approver])
        snapshot.entries.append(
            (concept_id.hex, number, revision, entry.life, json_column(content), digest(content), approvals)
        )
        snapshot.terms.extend(_term_rows(concept_id, entry))
        snapshot.concepts += entry.life == VALID
        snapshot.languages.update(section.language for section in entry.sections)
        checksum.update(f"{number} {concept_id} {canonical(content)}\n".encode())
    snapshot.checksum = checksum.hexdigest()
    return snapshot


def _term_rows(concept_id: UUID, entry: Entry) -> Iterator[tuple[Any, ...]]:
    previous = ""
    for order, (tag, term) in enumerate(entry.ranked_terms()):
        keys = fold(term.text), sort_key(term.text, tag)
        yield concept_id.hex, tag, pool(tag) or "", term.text, *keys, order, tag != previous
        previous = tag
