"""What accepting a term writes in the bank: a draft entry, or an addition to an existing one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import UUID

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.bank.languages import pool_of
from termbank.bank.models import new_concept_id
from termbank.bank.selectors import get_concept, tag_for_new_terms
from termbank.bank.services import clean_term
from termbank.bank.states import Edit, State, load_states
from termbank.errors import UserError
from termbank.formats.records import ADMITTED, DEPRECATED, PREFERRED, VALID, Entry, Section, Statement, Term
from termbank.review.models import Decision, Relationship
from termbank.review.passages import Span, quote

_STANDING = {
    "": (PREFERRED, ""),
    Relationship.SYNONYM: (ADMITTED, ""),
    Relationship.ABBREVIATION: (ADMITTED, "abbreviation"),
    Relationship.DEPRECATED: (DEPRECATED, ""),
}


@dataclass(frozen=True, slots=True)
class Additions:
    """What enters the entry together with the term."""

    definition: Span | None = None
    equivalent: str = ""  # in English
    abbreviation: str = ""


def draft(bank: Bank, language: str, accepted: Iterable[tuple[Decision, Additions]]) -> list[Edit]:
    """An edit for each concept concerned. A decision that names no concept is given a new one."""
    tag = tag_for_new_terms(bank, language)
    entries: dict[UUID, Entry] = {}
    before: dict[UUID, State] = {}
    for decision, additions in accepted:
        if decision.concept_id is None:
            decision.concept_id = new_concept_id()
            entries[decision.concept_id] = Entry()
        elif decision.concept_id not in entries:
            before |= load_states([get_concept(bank, decision.concept_id).id])
            entries[decision.concept_id] = _in_force(before[decision.concept_id])
        _fill(bank, entries[decision.concept_id], tag, decision, additions)
    return [
        Edit(name, before.get(name), replace(before.get(name) or State({}), content=entry.to_json()))
        for name, entry in entries.items()
    ]


def _in_force(state: State) -> Entry:
    entry = Entry.from_json(state.content)
    if entry.life != VALID:
        raise UserError(_("The entry “%(term)s” is no longer in force.") % {"term": state.label})
    return entry


def _fill(bank: Bank, entry: Entry, tag: str, decision: Decision, additions: Additions) -> None:
    section = _section(entry, tag)
    acceptability, kind = _STANDING[decision.relationship]
    _add(section, Term(decision.term, acceptability, type=kind))
    if additions.abbreviation:
        _add(section, Term(clean_term(additions.abbreviation), ADMITTED, type="abbreviation"))
    if additions.definition:
        definition = Statement(*quote(bank, additions.definition))
        if definition not in section.definitions:
            section.definitions.append(definition)
    if additions.equivalent:
        english = section if pool_of(tag) == "en" else _section(entry, tag_for_new_terms(bank, "en"))
        _add(english, Term(clean_term(additions.equivalent), ADMITTED if english.terms else PREFERRED))


def _section(entry: Entry, tag: str) -> Section:
    for section in entry.sections:
        if section.language == tag:
            return section
    entry.sections.append(Section(tag))
    return entry.sections[-1]


def _add(section: Section, term: Term) -> None:
    if all(other.text != term.text for other in section.terms):
        section.terms.append(term)
