"""The one way in which concepts are saved.

`prepare` does the slow work (keys, components, JSON) before any transaction opens. `write` then saves
the concepts with their term rows, component counts and history, or refuses if any has changed since.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from extraction.languages import get_language, pool
from extraction.positions import count_positions
from termbank.accounts.models import Bank, User
from termbank.bank.flags import unchecked_after
from termbank.bank.models import Comment, Component, Concept, Link, Term
from termbank.errors import Conflict
from termbank.formats.folding import fold
from termbank.formats.records import DEPRECATED, SUPERSEDED, VALID, Entry, Json
from termbank.formats.sorting import sort_key
from termbank.history import bulk
from termbank.history.models import Action, ChangeSet, Kind
from termbank.history.services import ChangeRow, open_changeset, record
from termbank.jobs.services import request_rerank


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
        data = {name: value for name in _STATE if (value := getattr(self, name))}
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


_STATE = tuple(State.__dataclass_fields__)
_CONCEPT_COLUMNS = ("bank_id", "updated_at", "id", "life", *_STATE)
_TERM_COLUMNS = (
    *("bank_id", "written_in", "concept_id", "language", "pool", "text"),
    *("folded", "key", "sort_key", "order", "leads", "acceptability", "in_force", "draft"),
)
_REPLACE = "ON CONFLICT (id) DO UPDATE SET " + ", ".join(
    f"{name} = excluded.{name}" for name in ("updated_at", "life", *_STATE)
)
_ADD_COUNTS = "ON CONFLICT (bank_id, pool, text) DO UPDATE SET " + ", ".join(
    f'"{name}" = {Component._meta.db_table}."{name}" + excluded."{name}"'
    for name in ("first", "middle", "last")
)


class Edit(NamedTuple):
    """A concept as it was read and as it should be; None where it does not exist."""

    id: UUID
    before: State | None
    after: State | None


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


def load_states(ids: Iterable[UUID]) -> dict[UUID, State]:
    return {
        row[0]: State(*row[1:])
        for batch in bulk.batches(ids)
        for row in Concept.objects.filter(id__in=batch).values_list("id", *_STATE)
    }


def bank_states(bank: Bank) -> dict[UUID, State]:
    """Every concept of the bank, in the order of entry."""
    return {row[0]: State(*row[1:]) for row in bank.concepts.order_by("id").values_list("id", *_STATE)}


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
        prepared.changes.append((target, _state_column(before), _state_column(after)))
    prepared.pools = {*removed, *added}
    for name in prepared.pools:
        prepared.components.extend(_component_rows(name, removed[name], added[name]))
    return prepared


def write(changeset: ChangeSet, prepared: Prepared) -> None:
    """Save inside the change set's transaction, and have the queues reranked once it commits."""
    bank = changeset.bank
    _check_unchanged(prepared.replaced)
    now = connection.ops.adapt_datetimefield_value(changeset.created_at)
    for index in (Term, Link):
        bulk.delete(index, "concept_id", [concept_id.hex for concept_id in prepared.replaced])
    bulk.insert(Link, ("concept_id", "type", "target"), prepared.links)
    _check_removable(prepared)
    bulk.delete(Concept, "id", prepared.deleted)
    bulk.insert(Concept, _CONCEPT_COLUMNS, ((bank.pk, now, *row) for row in prepared.concepts), _REPLACE)
    bulk.insert(Term, _TERM_COLUMNS, ((bank.pk, changeset.pk, *row) for row in prepared.terms))
    columns = ("bank_id", "pool", "text", "pos", "first", "middle", "last")
    bulk.insert(Component, columns, ((bank.pk, *row) for row in prepared.components), _ADD_COUNTS)
    if prepared.replaced:
        bank.components.filter(first=0, middle=0, last=0).delete()
    record(changeset=changeset, kind=Kind.CONCEPT, changes=prepared.changes)
    request_rerank(bank=bank)


def save(*, bank: Bank, user: User, action: Action, prepared: Prepared, reason: str = "") -> ChangeSet:
    """Write as a change set of its own."""
    with transaction.atomic():
        changeset = open_changeset(bank=bank, user=user, action=action, pools=prepared.pools, reason=reason)
        write(changeset, prepared)
    return changeset


def write_approval(changeset: ChangeSet, ids: Iterable[UUID]) -> None:
    """Make the working content the approved one. No word changes, so the revision stays."""
    for batch in bulk.batches(ids):
        changes = [
            (pk.hex, _state_column(state), _state_column(_approved(state)))
            for pk, state in load_states(batch).items()
        ]
        record(changeset=changeset, kind=Kind.CONCEPT, changes=changes)
        concepts = Concept.objects.filter(id__in=batch)
        concepts.update(approved_content=F("content"), approved_revision=F("revision"))
        Term.objects.filter(concept_id__in=batch).update(draft=False)


def _approved(state: State) -> State:
    return replace(state, approved_content=state.content, approved_revision=state.revision)


def changed_since(state: State) -> Conflict:
    return Conflict(_("The entry “%(term)s” has changed since. Nothing was saved.") % {"term": state.label})


def _check_unchanged(expected: dict[UUID, State]) -> None:
    for batch in bulk.batches(expected):
        rows = Concept.objects.filter(id__in=batch).values_list("id", "revision", "approved_revision")
        revisions = {row[0]: row[1:] for row in rows}
        for concept_id in batch:
            state = expected[concept_id]
            if revisions.get(concept_id) != (state.revision, state.approved_revision):
                raise changed_since(state)


def _check_removable(prepared: Prepared) -> None:
    """An undo removes a concept only if nobody's work would go with it."""
    for batch in bulk.batches(map(UUID, prepared.deleted)):
        for concept in Concept.objects.filter(id__in=batch, published=True)[:1]:
            raise Conflict(
                _("The entry “%(term)s” has been published, so it cannot be removed. Retire it instead.")
                % {"term": concept}
            )
        for comment in Comment.objects.filter(concept_id__in=batch)[:1]:
            raise Conflict(
                _("The entry “%(term)s” has comments. Delete them first, or retire the entry instead.")
                % {"term": prepared.replaced[comment.concept_id].label}
            )
        for link in Link.objects.filter(target__in=map(str, batch))[:1]:
            raise Conflict(
                _("Another entry links to “%(term)s”. Remove the link first, or retire the entry instead.")
                % {"term": prepared.replaced[UUID(link.target)].label}
            )


def _next_revision(before: State | None, after: State) -> State:
    """Revisions only rise, even when an undo brings old content back."""
    revision = (before or after).revision + 1
    approved = revision if after.approved_content == after.content else after.approved_revision
    merged_into = after.merged_into if after.content.get("life") == SUPERSEDED else ""
    return replace(after, revision=revision, approved_revision=approved, merged_into=merged_into)


def _state_column(state: State | None) -> str | None:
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


def _term_rows(target: str, entry: Entry, draft: bool) -> Iterable[tuple[Any, ...]]:
    in_force, previous = entry.life == VALID, ""
    for order, (tag, term) in enumerate(entry.ranked_terms()):
        name = pool(tag) or ""
        key = get_language(name).key(term.text) if name else ""
        yield (
            *(target, tag, name, term.text, fold(term.text), key, sort_key(term.text, tag)),
            *(order, tag != previous, term.acceptability, in_force, draft),
        )
        previous = tag


def _collect_counted(entry: Entry, texts: defaultdict[str, list[str]]) -> None:
    """Add the terms that count towards positions. Every pool that the entry touches gets a list."""
    for tag, term in entry.terms():
        if name := pool(tag):
            counted = texts[name]
            if entry.life == VALID and term.acceptability != DEPRECATED:
                counted.append(term.text)


def _component_rows(name: str, removed: list[str], added: list[str]) -> Iterable[tuple[Any, ...]]:
    language = get_language(name)
    gains, losses = count_positions(added, language), count_positions(removed, language)
    nothing = (0, 0, 0)
    for text in sorted(gains.keys() | losses.keys()):
        delta = [a - b for a, b in zip(gains.get(text, nothing), losses.get(text, nothing), strict=True)]
        if any(delta):
            yield name, text, "|".join(language.tags(text)), *delta
