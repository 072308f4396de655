"""What differs between two editions, or between an edition and the working bank."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from termbank.accounts.models import Bank
from termbank.bank.content import digest
from termbank.editions.models import WORKING, Edition
from termbank.editions.selectors import get_edition
from termbank.editions.trails import Approval, since, trails
from termbank.formats.difference import Difference, differences
from termbank.formats.records import VALID, Entry
from termbank.history.bulk import batches, many_objects

KINDS = ADDED, CHANGED, RETIRED = "added", "changed", "retired"


class Version(NamedTuple):
    """A concept on one side of a comparison."""

    number: str
    entry: Entry
    approvals: list[Approval]


@dataclass(slots=True)
class Compared:
    id: UUID
    kind: str
    number: str
    before: Entry | None
    after: Entry | None
    names: Mapping[str, str]  # the terms of the concepts that links point to, shared by all in one call
    reasons: list[str]
    approvers: list[str]
    approved_on: str

    @property
    def entry(self) -> Entry:
        return self.after or self.before or Entry()

    @property
    def term(self) -> str:
        return self.entry.label

    @property
    def differences(self) -> list[Difference]:
        return differences(self.before or Entry(), self.after or Entry(), self.names)


@dataclass(frozen=True)
class Side:
    """An edition or, without one, the working bank with its drafts."""

    bank: Bank
    edition: Edition | None

    @classmethod
    def named(cls, bank: Bank, name: str) -> "Side":
        return cls(bank, None if name.casefold() == WORKING else get_edition(bank, name))

    @property
    def name(self) -> str:
        return self.edition.name if self.edition else WORKING

    def marks(self) -> dict[UUID, tuple[str, str]]:
        """Each concept's life and digest."""
        if self.edition:
            frozen = self.edition.entries.values_list("concept_id", "life", "digest")
            return {pk: (life, mark) for pk, life, mark in frozen}
        working = self.bank.concepts.values_list("id", "life", "content")
        return {pk: (life, digest(content)) for pk, life, content in working}

    def versions(self, ids: Iterable[UUID]) -> dict[UUID, Version]:
        found = {}
        for batch in batches(ids):
            if self.edition:
                frozen = self.edition.entries.filter(concept_id__in=batch)
                for pk, number, content, trail in frozen.values_list(
                    "concept_id", "number", "content", "approvals"
                ):
                    found[pk] = Version(
                        str(number), Entry.from_json(content), [Approval(*step) for step in trail]
                    )
            else:
                history = trails(self.bank, batch)
                for pk, content in self.bank.concepts.filter(id__in=batch).values_list("id", "content"):
                    found[pk] = Version("", Entry.from_json(content), history[pk])
        return found


@dataclass
class Comparison:
    old: Side
    new: Side
    ids: dict[str, list[UUID]]  # of each kind, in the order of entry

    @property
    def counts(self) -> dict[str, int]:
        return {kind: len(ids) for kind, ids in self.ids.items()}

    def listed(self, kind: str = "") -> list[tuple[str, UUID]]:
        """The kind and id of every change, or of those of one kind. Page these, then `describe` the page."""
        return [(held, pk) for held, ids in self.ids.items() if kind in ("", held) for pk in ids]

    @many_objects()
    def describe(self, changes: Sequence[tuple[str, UUID]]) -> list[Compared]:
        ids = [pk for _kind, pk in changes]
        before, after = self.old.versions(ids), self.new.versions(ids)
        versions = (*before.values(), *after.values())
        targets = {UUID(link.target) for version in versions for link in version.entry.relations}
        linked = self.old.versions(targets) | self.new.versions(targets)
        names = {str(pk): version.entry.label for pk, version in linked.items()}
        return [self._compared(kind, pk, before.get(pk), after.get(pk), names) for kind, pk in changes]

    def _compared(
        self, kind: str, pk: UUID, before: Version | None, after: Version | None, names: Mapping[str, str]
    ) -> Compared:
        start = self.old.edition
        approvals = since(after.approvals, start.last_changeset) if start and after else []
        if after and start and (waiting := [step for step in after.approvals if not step.approver]):
            approvals = [step for step in approvals if step.approver] + waiting  # a draft may be older
        # While the latest wording waits, nobody has put their word to it.
        given = approvals if approvals and approvals[-1].approver else []
        return Compared(
            pk,
            kind,
            next((version.number for version in (after, before) if version and version.number), ""),
            before.entry if before else None,
            after.entry if after else None,
            names,
            list(dict.fromkeys(reason for step in approvals for reason in step.reasons)),
            list(dict.fromkeys(step.approver for step in given)),
            given[-1].date if given else "",
        )


@many_objects()
def compare(bank: Bank, old: str, new: str) -> Comparison:
    """An entry is added when it comes into force, and retired when it leaves, even by being superseded."""
    comparison = Comparison(Side.named(bank, old), Side.named(bank, new), {kind: [] for kind in KINDS})
    before, after = comparison.old.marks(), comparison.new.marks()
    for pk in sorted(before.keys() | after.keys(), key=lambda pk: pk.int):
        (was, old_mark), (now, new_mark) = before.get(pk, ("", "")), after.get(pk, ("", ""))
        if (was == VALID) != (now == VALID):
            comparison.ids[ADDED if now == VALID else RETIRED].append(pk)
        elif was and now and old_mark != new_mark:
            comparison.ids[CHANGED].append(pk)
    return comparison
