from collections.abc import Iterable
from typing import TypedDict
from uuid import UUID

from django.db.models import Count, F, QuerySet
from django.utils.translation import gettext as _

from extraction.languages import get_language
from extraction.languages.base import fold as share_of_key
from termbank.accounts.models import Bank
from termbank.bank.languages import pool_of
from termbank.bank.models import Component, Concept, Term
from termbank.errors import NotFound, UserError
from termbank.formats.records import DEPRECATED, VALID
from termbank.formats.tags import normalise_tag
from termbank.history.bulk import batches


class Stats(TypedDict):
    concepts: int
    terms: dict[str, int]


def stats(bank: Bank, *, everything: bool = False) -> Stats:
    """Concepts in force and their terms by language tag; `everything` adds the retired and superseded."""
    concepts = bank.concepts.all() if everything else bank.concepts.filter(life=VALID)
    terms = bank.terms.all() if everything else bank.terms.filter(in_force=True)
    counts = terms.order_by("language").values_list("language").annotate(Count("id"))
    return {"concepts": concepts.count(), "terms": dict(counts)}


def get_concept(bank: Bank, concept_id: UUID) -> Concept:
    concept = bank.concepts.filter(pk=concept_id).first()
    if concept is None:
        raise NotFound(_("There is no such entry."))
    return concept


def components(bank: Bank, language: str, query: str = "") -> QuerySet[Component]:
    """The language's components, the most used first, each with its `total`."""
    found = bank.components.filter(pool=pool_of(language))
    if query.strip():
        found = found.filter(text__icontains=get_language(pool_of(language)).normalise(query.strip()))
    return found.annotate(total=F("first") + F("middle") + F("last")).order_by("-total", "text")


def component_counts(bank: Bank, language: str, texts: Iterable[str]) -> list[Component]:
    """A component for each text, in order. Those in none of the bank's terms have counts of zero."""
    pool, texts = pool_of(language), list(texts)
    found = {item.text: item for item in bank.components.filter(pool=pool, text__in=texts)}
    return [found.get(text) or Component(pool=pool, text=text, first=0, middle=0, last=0) for text in texts]


def terms_in_force(bank: Bank, pool: str) -> QuerySet[Term]:
    return bank.terms.filter(pool=pool, in_force=True)


def known_keys(bank: Bank, pool: str, keys: Iterable[str]) -> dict[str, str]:
    """For each key that a term in force has, that term's text."""
    terms = terms_in_force(bank, pool)
    return {
        key: text
        for batch in batches(keys)
        for key, text in terms.filter(key__in=batch).values_list("key", "text")
    }


def tag_for_new_terms(bank: Bank, language: str) -> str:
    """The tag named, unless it only names a pool: a bank that says zh-CN gets zh-CN for zh."""
    tag = normalise_tag(language)
    if bank.terms.filter(language=tag).exists():
        return tag
    used = bank.terms.filter(pool=tag).order_by("written_in").values_list("language", flat=True)
    return used.first() or tag


def terms_by_position(bank: Bank, language: str, text: str) -> dict[str, list[Term]]:
    """The terms behind a component's counts, each listed as often as it counts."""
    pool = pool_of(language)
    terms = terms_in_force(bank, pool).exclude(acceptability=DEPRECATED)
    found: dict[str, list[Term]] = {"first": [], "middle": [], "last": []}
    for term in terms.filter(key__contains=share_of_key(text)).order_by("sort_key", "id"):
        words = get_language(pool).components(term.text)
        for place, word in enumerate(words):
            if word == text and len(words) > 1:
                found["first" if place == 0 else "last" if place == len(words) - 1 else "middle"].append(term)
    return found


def component_named(bank: Bank, language: str, text: str) -> Component:
    """The component as written, or else the one of which the text is a form: redes gives red."""
    text = text.replace("\0", "").strip()
    if not text:
        raise UserError(_("Name a component."))
    words = get_language(pool_of(language)).components(text)
    written, stem = component_counts(bank, language, [text, words[0] if len(words) == 1 else text])
    return written if written.pk else stem


def language_tags(bank: Bank) -> list[str]:
    return list(bank.terms.order_by("language").values_list("language", flat=True).distinct())
