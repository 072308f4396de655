"""Valid concepts that share a term, and merging them."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.bank.combining import combine
from termbank.bank.models import Concept, Link, Term
from termbank.bank.preparing import prepare
from termbank.bank.selectors import get_concept
from termbank.bank.states import Edit, changed_since, load_states
from termbank.bank.writing import save
from termbank.errors import UserError
from termbank.formats.records import SUPERSEDED, SUPERSEDED_BY, VALID, Entry, Relation
from termbank.history.models import Action, ChangeSet


class Group(NamedTuple):
    """Concepts, and the terms that all of them have, each as a tag and a text."""

    concepts: tuple[UUID, ...]
    terms: list[tuple[str, str]]


def duplicate_groups(bank: Bank) -> list[Group]:
    """Those that share the most terms first. Variants, such as a plural, are the same term."""
    terms = bank.terms.filter(in_force=True)
    holders: defaultdict[tuple[str, str], dict[UUID, tuple[str, str]]] = defaultdict(dict)
    columns = ("concept_id", "pool", "key", "language", "folded", "text")
    rows = _shared(terms, terms).order_by("sort_key", "id").values_list(*columns)
    for concept_id, pool, key, language, folded, text in rows:
        holders[(pool, key) if key else (language, folded)].setdefault(concept_id, (language, text))
    groups: defaultdict[tuple[UUID, ...], list[tuple[str, str]]] = defaultdict(list)
    for held in holders.values():
        listed, term = groups[tuple(sorted(held))], held[min(held)]
        if all(text != term[1] for _tag, text in listed):
            listed.append(term)
    return sorted((Group(*item) for item in groups.items()), key=lambda group: -len(group.terms))


def duplicates_of(concept: Concept) -> list[tuple[Concept, list[Term]]]:
    """Each other valid concept that has one of this one's terms, with those terms."""
    own = concept.terms.filter(in_force=True)
    found: defaultdict[Concept, list[Term]] = defaultdict(list)
    terms = Term.objects.filter(bank=concept.bank_id, in_force=True)
    near = terms.filter(pool__in=own.values("pool"), key__in=own.exclude(key="").values("key")).values("id")
    spelt = terms.filter(language__in=own.values("language"), folded__in=own.values("folded")).values("id")
    nearby = Term.objects.filter(id__in=near.union(spelt))
    for term in _shared(nearby, own).select_related("concept").order_by("id"):
        found[term.concept].append(term)
    return sorted(found.items(), key=lambda item: -len(item[1]))


def _shared(terms: QuerySet[Term], among: QuerySet[Term]) -> QuerySet[Term]:
    """The terms that another concept has too: by variant key, or by search key where there is none."""
    others = among.exclude(concept_id=OuterRef("concept_id"))
    variant = Exists(others.filter(pool=OuterRef("pool"), key=OuterRef("key")))
    namesake = Exists(others.filter(language=OuterRef("language"), folded=OuterRef("folded")))
    return terms.filter((~Q(key="") & variant) | (Q(key="") & namesake))


def merged_entry(kept: Concept, merged: Concept) -> Entry:
    """What `kept` would say after taking the other in."""
    if kept.id == merged.id:
        raise UserError(_("An entry cannot be merged with itself."))
    if kept.life != VALID or merged.life != VALID:
        raise UserError(_("Only valid entries can be merged."))
    entry = combine(kept.entry, merged.entry)
    entry.relations = [link for link in entry.relations if link.target not in (str(kept.id), str(merged.id))]
    return entry


def merge_concepts(
    *,
    bank: Bank,
    user: User,
    concept_id: UUID,
    revision: int,
    other: UUID,
    other_revision: int,
    reason: str = "",
) -> ChangeSet:
    """Take the other concept in, as one change set. It is superseded, and links to it move here."""
    kept, merged = get_concept(bank, concept_id), get_concept(bank, other)
    linking = set(Link.objects.filter(target=str(other)).values_list("concept_id", flat=True))
    states = load_states({concept_id, other, *linking})
    for concept, seen in ((kept, revision), (merged, other_revision)):
        if not concept.revision == states[concept.id].revision == seen:
            raise changed_since(states[concept.id])
    successor = Relation(SUPERSEDED_BY, str(concept_id))
    old = replace(merged.entry, life=SUPERSEDED, relations=[*merged.entry.relations, successor])
    after = {
        concept_id: replace(states[concept_id], content=merged_entry(kept, merged).to_json()),
        other: replace(states[other], content=old.to_json(), merged_into=str(concept_id)),
    }
    for pk in linking - after.keys():
        entry = Entry.from_json(states[pk].content)
        moved = [
            (link.type, str(concept_id) if link.target == str(other) else link.target)
            for link in entry.relations
        ]
        entry.relations = [Relation(*link) for link in dict.fromkeys(moved)]
        after[pk] = replace(states[pk], content=entry.to_json())
    prepared = prepare(Edit(pk, states[pk], state) for pk, state in after.items())
    return save(bank=bank, user=user, action=Action.MERGE, prepared=prepared, reason=reason)
