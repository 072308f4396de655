"""What waits for an approver, and what was sent back."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, QuerySet

from termbank.accounts.models import Bank, User
from termbank.bank.models import Concept
from termbank.bank.revisions import linked_names
from termbank.cycles.models import Return
from termbank.formats.difference import Difference, differences
from termbank.formats.records import VALID, Entry
from termbank.history.models import Action, Change, ChangeSet, Kind

NEW, EDITED = "new", "edited"


class Proposal(NamedTuple):
    """A draft beside its approved version."""

    concept: Concept
    before: Entry | None
    differences: list[Difference]
    steps: list[ChangeSet]
    """The changes, returns and resubmissions since it was last approved, oldest first."""
    returned: ChangeSet | None
    barred: bool
    """Whether this user must leave it to a second person."""

    @property
    def kind(self) -> str:
        """New, edited, retired or superseded."""
        if self.concept.life != VALID and (self.before is None or self.before.life != self.concept.life):
            return self.concept.life
        return EDITED if self.before else NEW


def drafts(bank: Bank) -> QuerySet[Concept]:
    return bank.concepts.exclude(approved_revision=F("revision")).order_by("id")


def waiting(bank: Bank) -> QuerySet[Concept]:
    return drafts(bank).filter(~_is_returned())


def returned(bank: Bank) -> QuerySet[Concept]:
    return drafts(bank).filter(_is_returned())


def _is_returned() -> Exists:
    return Exists(Return.objects.filter(concept=OuterRef("id"), revision=OuterRef("revision"), answer=None))


def touched_since(bank: Bank, step: int) -> set[UUID]:
    changes = Change.objects.filter(changeset__bank=bank, changeset__gt=step, kind=Kind.CONCEPT)
    resubmitted = Return.objects.filter(answer__bank=bank, answer__gt=step)
    return {
        *map(UUID, changes.values_list("target", flat=True)),
        *resubmitted.values_list("concept_id", flat=True),
    }


def last_edits_by(bank: Bank, user: User) -> dict[UUID, int]:
    """The latest revision that the user wrote of each concept."""
    changes = _edits().filter(changeset__bank=bank, changeset__user=user).order_by("id")
    return {UUID(target): number or 0 for target, number in changes.values_list("target", "after__revision")}


def _edits() -> QuerySet[Change]:
    """Approving, and withdrawing an approval, make nobody an author."""
    changes = Change.objects.filter(kind=Kind.CONCEPT).exclude(changeset__action=Action.APPROVE)
    return changes.exclude(changeset__undoes__action=Action.APPROVE)


def proposals(bank: Bank, user: User, concepts: Iterable[Concept]) -> list[Proposal]:
    """A page of drafts, in the same few queries however many they are."""
    page = {concept.id: concept for concept in concepts}
    steps: defaultdict[UUID, list[ChangeSet]] = defaultdict(list)
    changes = _edits().filter(target__in=[pk.hex for pk in page]).annotate(number=F("after__revision"))
    for change in changes.select_related("changeset").defer("before", "after"):
        pk = UUID(change.target)
        if change.changeset.bank_id == bank.pk and (change.number or 0) > (page[pk].approved_revision or 0):
            steps[pk].append(change.changeset)
    authors = {pk for pk, made in steps.items() if any(step.user_id == user.pk for step in made)}
    sent_back = {}
    returns = Return.objects.filter(concept_id__in=page, changeset__bank=bank)
    for item in returns.select_related("changeset", "answer"):
        concept = page[item.concept_id]
        if item.revision > (concept.approved_revision or 0):
            steps[concept.id] += filter(None, (item.changeset, item.answer))
        if item.revision == concept.revision and not item.answer:
            sent_back[concept.id] = item.changeset
    approved = {pk: Entry.from_json(c.approved_content) for pk, c in page.items() if c.approved_content}
    entries = (*approved.values(), *(concept.entry for concept in page.values()))
    names = linked_names(bank, entries)
    return [
        Proposal(
            concept,
            approved.get(pk),
            differences(approved.get(pk, Entry()), concept.entry, names),
            sorted(steps[pk], key=lambda step: step.pk),
            sent_back.get(pk),
            bank.second_person and pk in authors,
        )
        for pk, concept in page.items()
    ]
