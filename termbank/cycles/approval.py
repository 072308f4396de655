"""Approving drafts, returning them, and the rule of the second person."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.access import get_bank
from termbank.accounts.models import Bank, Role, User
from termbank.bank import writing
from termbank.bank.comments import MAX_LENGTH
from termbank.bank.models import Concept
from termbank.bank.selectors import get_concept
from termbank.bank.states import State, changed_since
from termbank.cycles import waiting
from termbank.cycles.models import Return
from termbank.errors import Conflict, Forbidden, NotFound, UserError
from termbank.history import bulk
from termbank.history.models import Action, ChangeSet
from termbank.history.services import lock, open_changeset

Seen = Mapping[UUID, int]  # each concept's revision, as the approver saw it


@dataclass
class Outcome:
    """How many entries were decided, and those that were left."""

    count: int = 0
    changeset: ChangeSet | None = None
    own: list[UUID] = field(default_factory=list)  # they need a second person
    changed: list[UUID] = field(default_factory=list)  # edited or decided since they were seen

    def left(self) -> list[str]:
        """A sentence for each reason why entries were left."""
        reasons = (
            (_("Left for a second person, because you changed them: %(count)d."), self.own),
            (_("Left because they have changed since you saw them: %(count)d."), self.changed),
        )
        return [sentence % {"count": len(ids)} for sentence, ids in reasons if ids]

    def refuse_if_all_left(self) -> None:
        if not self.count and (reasons := self.left()):
            raise (Conflict if self.changed else Forbidden)(" ".join(reasons))


@bulk.many_objects()
@transaction.atomic
def approve(
    *, bank: Bank, user: User, concepts: Seen | None = None, comment: str = "", as_of: int | None = None
) -> Outcome:
    """Approve the `concepts`, or else all that waits and has not changed since the change set `as_of`."""
    comment = _clean(comment)
    bank = _locked(bank, user, Role.APPROVER)
    chosen, changed = _choose(bank, concepts, as_of)
    outcome = Outcome(changed=changed)
    if bank.second_person:
        written = waiting.last_edits_by(bank, user)
        approved = waiting.drafts(bank).values_list("id", "approved_revision")
        outcome.own = [pk for pk, last in approved if pk in chosen and written.get(pk, 0) > (last or 0)]
    if ids := sorted(chosen.keys() - outcome.own):
        outcome.changeset = open_changeset(
            bank=bank, user=user, action=Action.APPROVE, pools=(), reason=comment
        )
        writing.write_approval(outcome.changeset, ids)
        outcome.count = len(ids)
    return outcome


@transaction.atomic
def send_back(
    *, bank: Bank, user: User, concepts: Seen | None = None, comment: str, as_of: int | None = None
) -> Outcome:
    """Return drafts to their authors, chosen as for `approve`. Their content stays as it is."""
    if not (comment := _clean(comment)):
        raise UserError(_("Say in a comment why you return it."))
    bank = _locked(bank, user, Role.APPROVER)
    chosen, changed = _choose(bank, concepts, as_of)
    already = chosen.keys() & waiting.returned(bank).values_list("id", flat=True)
    outcome = Outcome(len(chosen) - len(already), changed=changed + sorted(already))
    if outcome.count:
        step = open_changeset(bank=bank, user=user, action=Action.RETURN, pools=(), reason=comment)
        rows = ((pk.hex, revision, step.pk) for pk, revision in chosen.items() if pk not in already)
        bulk.insert(Return, ("concept_id", "revision", "changeset_id"), rows)
        outcome.changeset = step
    return outcome


@transaction.atomic
def resubmit(*, bank: Bank, user: User, concept_id: UUID, revision: int, comment: str = "") -> ChangeSet:
    """Put a returned entry before the approvers again, unchanged."""
    concept = _as_seen(_locked(bank, user, Role.EDITOR), concept_id, revision)
    if not waiting.returned(bank).filter(pk=concept_id).exists():
        raise Conflict(_("This entry is not among the returned ones."))
    step = open_changeset(bank=bank, user=user, action=Action.RESUBMIT, pools=(), reason=_clean(comment))
    Return.objects.filter(concept=concept, revision=revision, answer=None).update(answer=step)
    return step


@transaction.atomic
def mark_checked(*, bank: Bank, user: User, concept_id: UUID, revision: int, language: str) -> Concept:
    """Say that a flagged language still fits the changed definition."""
    concept = _as_seen(_locked(bank, user, Role.EDITOR), concept_id, revision)
    if language.lower() not in (section.language.lower() for section in concept.entry.sections):
        raise UserError(_("This entry has no language “%(tag)s”.") % {"tag": language})
    concept.unchecked = " ".join(tag for tag in concept.unchecked.split() if tag.lower() != language.lower())
    concept.save(update_fields=["unchecked"])
    return concept


@transaction.atomic
def require_second_person(*, bank: Bank, user: User, required: bool) -> None:
    """Each switch is recorded, so that the history shows under which rule an entry was approved."""
    if _locked(bank, user, Role.ADMIN).second_person != required:
        open_changeset(bank=bank, user=user, action=Action.RULE_ON if required else Action.RULE_OFF, pools=())
    bank.second_person = required
    bank.save(update_fields=["second_person"])


def _locked(bank: Bank, user: User, role: Role) -> Bank:
    """The bank as it is now, with its other writers waiting."""
    lock(bank=bank)
    return get_bank(user, bank.slug, role)


def _as_seen(bank: Bank, concept_id: UUID, revision: int) -> Concept:
    concept = get_concept(bank, concept_id)
    if concept.revision != revision:
        raise changed_since(State(concept.content))
    return concept


def _clean(comment: str) -> str:
    comment = comment.replace("\0", "").strip()
    if len(comment) > MAX_LENGTH:
        raise UserError(_("A comment has from 1 to %(limit)d characters.") % {"limit": MAX_LENGTH})
    return comment


def _choose(bank: Bank, concepts: Seen | None, as_of: int | None) -> tuple[dict[UUID, int], list[UUID]]:
    """The drafts that are still as they were seen, and the ids of the rest."""
    if concepts is None:
        found = dict(waiting.waiting(bank).values_list("id", "revision"))
        changed = set() if as_of is None else waiting.touched_since(bank, as_of) & found.keys()
        return {pk: revision for pk, revision in found.items() if pk not in changed}, sorted(changed)
    chosen: dict[UUID, int] = {}
    for batch in bulk.batches(concepts):
        rows = bank.concepts.filter(id__in=batch).values_list("id", "revision", "approved_revision")
        if len(rows) != len(batch):
            raise NotFound(_("There is no such entry."))
        chosen |= {pk: number for pk, number, approved in rows if concepts[pk] == number != approved}
    return chosen, [pk for pk in concepts if pk not in chosen]
