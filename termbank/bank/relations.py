"""An entry's links to other concepts, seen from both ends."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from termbank.accounts.models import Bank
from termbank.bank.models import Concept, Link
from termbank.formats.records import BROADER, SUPERSEDED, SUPERSEDED_BY, VALID, Entry, Relation

INVERSES = {BROADER: "narrower", SUPERSEDED_BY: "supersedes"}


class Neighbour(NamedTuple):
    type: str
    concept: Concept
    own: bool
    """Whether this entry holds the link, rather than the neighbour."""


def concepts_by_id(bank: Bank, targets: Iterable[str]) -> dict[str, Concept]:
    ids = []
    for target in targets:
        with suppress(ValueError):
            ids.append(UUID(target))
    return {str(pk): concept for pk, concept in bank.concepts.in_bulk(ids).items()}


def neighbours(concept: Concept) -> list[Neighbour]:
    links = concept.entry.relations
    targets = concepts_by_id(concept.bank, (link.target for link in links))
    own = [Neighbour(link.type, targets[link.target], True) for link in links if link.target in targets]
    # What a merged concept linked to has passed to the one that took it in.
    inward = Link.objects.filter(target=str(concept.id)).select_related("concept").order_by("type", "id")
    others = [
        Neighbour(INVERSES.get(link.type, link.type), link.concept, False)
        for link in inward
        if link.type == SUPERSEDED_BY or not link.concept.merged_into
    ]
    return own + [other for other in others if other._replace(own=True) not in own]


def leads_to(start: str, type: str, goal: str) -> bool:
    """Whether links of one type lead from one concept to the other."""
    seen, reached = set(), {start}
    while reached and goal not in reached:
        seen |= reached
        links = Link.objects.filter(concept_id__in=reached, type=type)
        reached = set(links.values_list("target", flat=True)) - seen
    return goal in reached


def with_link(entry: Entry, link: Relation) -> Entry:
    """Naming a successor supersedes the entry."""
    life = SUPERSEDED if link.type == SUPERSEDED_BY else entry.life
    return replace(entry, life=life, relations=entry.relations + [link] * (link not in entry.relations))


def without_link(entry: Entry, link: Relation) -> Entry:
    """An entry that loses its last successor is valid again."""
    rest = [held for held in entry.relations if held != link]
    freed = link.type == SUPERSEDED_BY and all(held.type != SUPERSEDED_BY for held in rest)
    return replace(entry, relations=rest, life=VALID if freed and entry.life == SUPERSEDED else entry.life)


def with_life(entry: Entry, life: str) -> Entry:
    """A valid entry has no successor."""
    links = [link for link in entry.relations if life != VALID or link.type != SUPERSEDED_BY]
    return replace(entry, life=life, relations=links)
