"""The rows of a new edition, computed before any transaction opens."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

from termbank.accounts.models import Bank
from termbank.bank.content import canonical, digest, relink
from termbank.bank.preparing import INDEX_COLUMNS, index_rows
from termbank.editions.trails import trails
from termbank.formats.records import VALID, Entry
from termbank.history.bulk import json_column
from termbank.history.selectors import last_changeset

ENTRY_COLUMNS = ("edition_id", "concept_id", "number", "revision", "life", "content", "digest", "approvals")
TERM_COLUMNS = ("edition_id", "concept_id", *INDEX_COLUMNS)


@dataclass
class Snapshot:
    last_changeset: int
    checksum: str = ""
    concepts: int = 0
    languages: set[str] = field(default_factory=set)
    entries: list[tuple[Any, ...]] = field(default_factory=list)
    terms: list[tuple[Any, ...]] = field(default_factory=list)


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
        snapshot.terms.extend((concept_id.hex, *indexed) for _term, _pool, indexed in index_rows(entry))
        snapshot.concepts += entry.life == VALID
        snapshot.languages.update(section.language for section in entry.sections)
        checksum.update(f"{number} {concept_id} {canonical(content)}\n".encode())
    snapshot.checksum = checksum.hexdigest()
    return snapshot
