"""The one way in which concepts are saved.

`write` saves prepared concepts with their term rows, component counts and history, or refuses if any has
changed since it was read.
"""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.db import connection, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.bank.models import Comment, Component, Concept, Link, Term
from termbank.bank.preparing import COMPONENT_COLUMNS, CONCEPT_COLUMNS, TERM_COLUMNS, Prepared, state_column
from termbank.bank.states import STATE_FIELDS, State, changed_since, load_states
from termbank.errors import Conflict
from termbank.history import bulk
from termbank.history.models import Action, ChangeSet, Kind
from termbank.history.services import open_changeset, record
from termbank.jobs.services import request_rerank

_REPLACE = "ON CONFLICT (id) DO UPDATE SET " + ", ".join(
    f"{name} = excluded.{name}" for name in ("updated_at", "life", *STATE_FIELDS)
)
_ADD_COUNTS = "ON CONFLICT (bank_id, pool, text) DO UPDATE SET " + ", ".join(
    f'"{name}" = {Component._meta.db_table}."{name}" + excluded."{name}"'
    for name in ("first", "middle", "last")
)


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
    bulk.insert(Concept, CONCEPT_COLUMNS, ((bank.pk, now, *row) for row in prepared.concepts), _REPLACE)
    bulk.insert(Term, TERM_COLUMNS, ((bank.pk, changeset.pk, *row) for row in prepared.terms))
    bulk.insert(Component, COMPONENT_COLUMNS, ((bank.pk, *row) for row in prepared.components), _ADD_COUNTS)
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
            (pk.hex, state_column(state), state_column(_approved(state)))
            for pk, state in load_states(batch).items()
        ]
        record(changeset=changeset, kind=Kind.CONCEPT, changes=changes)
        concepts = Concept.objects.filter(id__in=batch)
        concepts.update(approved_content=F("content"), approved_revision=F("revision"))
        Term.objects.filter(concept_id__in=batch).update(draft=False)


def _approved(state: State) -> State:
    return replace(state, approved_content=state.content, approved_revision=state.revision)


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
