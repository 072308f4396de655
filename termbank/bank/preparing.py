"""The slow part of saving concepts (keys, components, JSON), done before any transaction opens."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import UUID

from extraction.languages import get_language, pool
from extraction.positions import count_positions
from termbank.bank.flags import unchecked_after
from termbank.bank.states import STATE_FIELDS, Edit, State
from termbank.formats.folding import fold
from termbank.formats.records import DEPRECATED, SUPERSEDED, VALID, Entry, Term
from termbank.formats.sorting import sort_key
from termbank.history import bulk
from termbank.history.services import ChangeRow

CONCEPT_COLUMNS = ("bank_id", "updated_at", "id", "life", *STATE_FIELDS)
INDEX_COLUMNS = ("language", "pool", "text", "folded", "sort_key", "order", "leads")
TERM_COLUMNS = (
    "bank_id",
    "written_in",
    "concept_id",
    *INDEX_COLUMNS,
    "key",
    "acceptability",
    "in_force",
    "draft",
)
COMPONENT_COLUMNS = ("bank_id", "pool", "text", "pos", "first", "middle", "last")


@dataclass
class Prepared:
    """Rows of database values, ready to write."""

    replaced: dict[UUID, State] = field(default_factory=dict)
    deleted: list[str] = field(default_factory=list)
    concepts: list[tuple[Any, ...]] = field(default_factory=list)
    terms: list[tuple[Any, ...]] = field(default_factory=list)
    links: list[tuple[str, str, str]] = field(default_factory=list)
    components: list[tuple[Any, ...]] = field(default_factory=list)
    changes: list[ChangeRow] = field(default_factory=list)
    pools: set[str] = field(default_factory=set)


def prepare(edits: Iterable[Edit], *, restoring: bool = False) -> Prepared:
    """`restoring` is for an undo, whose states bring their own flags back."""
    prepared = Prepared()
    removed: defaultdict[str, list[str]] = defaultdict(list)
    added: defaultdict[str, list[str]] = defaultdict(list)
    for concept_id, before, after in edits:
        target = concept_id.hex
        if before:
            prepared.replaced[concept_id] = before
            _collect_counted(Entry.from_json(before.content), removed)
        if after:
            if before and not restoring:
                flags = unchecked_after(before.content, after.content, before.unchecked)
                after = replace(after, unchecked=flags)
            after = _next_revision(before, after)
            entry = Entry.from_json(after.content)
            _collect_counted(entry, added)
            prepared.concepts.append(_concept_row(target, entry, after))
            prepared.terms.extend(_term_rows(target, entry, after.approved_revision != after.revision))
            prepared.links.extend((target, link.type, link.target) for link in entry.relations)
        else:
            prepared.deleted.append(target)
        prepared.changes.append((target, state_column(before), state_column(after)))
    prepared.pools = {*removed, *added}
    for name in prepared.pools:
        prepared.components.extend(component_rows(name, removed[name], added[name]))
    return prepared


def _next_revision(before: State | None, after: State) -> State:
    """Revisions only rise, even when an undo brings old content back."""
    revision = (before or after).revision + 1
    approved = revision if after.approved_content == after.content else after.approved_revision
    merged_into = after.merged_into if after.content.get("life") == SUPERSEDED else ""
    return replace(after, revision=revision, approved_revision=approved, merged_into=merged_into)


def state_column(state: State | None) -> str | None:
    return bulk.json_column(state.to_json()) if state else None


def _concept_row(target: str, entry: Entry, state: State) -> tuple[Any, ...]:
    content = bulk.json_column(state.content)
    approved = (
        content if state.approved_content is state.content else bulk.json_column(state.approved_content)
    )
    return (
        *(target, entry.life, content, state.revision, approved, state.approved_revision),
        *(state.source, state.source_id, state.source_digest, state.merged_into, state.unchecked),
    )


def index_rows(entry: Entry) -> Iterable[tuple[Term, str, tuple[Any, ...]]]:
    """Each term with its pool and its `INDEX_COLUMNS`, which the bank and its editions are searched by."""
    previous = ""
    for order, (tag, term) in enumerate(entry.ranked_terms()):
        name, text = pool(tag) or "", term.text
        yield term, name, (tag, name, text, fold(text), sort_key(text, tag), order, tag != previous)
        previous = tag


def _term_rows(target: str, entry: Entry, draft: bool) -> Iterable[tuple[Any, ...]]:
    for term, name, indexed in index_rows(entry):
        key = get_language(name).key(term.text) if name else ""
        yield target, *indexed, key, term.acceptability, entry.life == VALID, draft


def _collect_counted(entry: Entry, texts: defaultdict[str, list[str]]) -> None:
    """Add the terms that count towards positions. Every pool that the entry touches gets a list."""
    for tag, term in entry.terms():
        if name := pool(tag):
            counted = texts[name]
            if entry.life == VALID and term.acceptability != DEPRECATED:
                counted.append(term.text)


def component_rows(name: str, removed: list[str], added: list[str]) -> Iterable[tuple[Any, ...]]:
    language = get_language(name)
    gains, losses = count_positions(added, language), count_positions(removed, language)
    nothing = (0, 0, 0)
    for text in sorted(gains.keys() | losses.keys()):
        delta = [a - b for a, b in zip(gains.get(text, nothing), losses.get(text, nothing), strict=True)]
        if any(delta):
            yield name, text, "|".join(language.tags(text)), *delta
