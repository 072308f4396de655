"""Finding concepts by any of their terms."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar, overload
from uuid import UUID

from django.db.models import Case, F, Min, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Concat
from django.utils.translation import gettext as _

from extraction.languages import pool
from termbank.accounts.models import Bank
from termbank.bank.models import Concept, Term
from termbank.errors import UserError
from termbank.formats import records
from termbank.formats.folding import HAN, fold
from termbank.formats.sorting import sort_key
from termbank.formats.tags import normalise_tag

APPROVALS = ("draft", "approved")

T = TypeVar("T")
Loader = Callable[[list[UUID]], Mapping[UUID, T]]


class Found(Generic[T]):
    """Concepts in the order of a query for their ids. Only those that are sliced out are loaded."""

    def __init__(self, ids: QuerySet[Any, Any], counted: QuerySet[Any, Any], load: Loader[T]) -> None:
        self._ids, self._counted, self._load = ids, counted, load

    @cached_property
    def _length(self) -> int:
        return self._counted.count()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, int):
            return self[index : index + 1][0]
        ids = list(self._ids[index])
        concepts = self._load(ids)
        return [concepts[pk] for pk in ids if pk in concepts]


def search_concepts(
    bank: Bank, query: str = "", language: str = "", *, approval: str = "", life: str = ""
) -> Found[Concept]:
    """Each concept with a term that contains the query, once, in the order of its closest term.

    `language` is a tag, or a pool for all the tags in it.
    """
    terms = bank.terms.all()
    for value, allowed in ((approval, APPROVALS), (life, records.LIVES)):
        if value and value not in allowed:
            raise UserError(
                _("“%(value)s” is not one of %(allowed)s.") % {"value": value, "allowed": ", ".join(allowed)}
            )
    if life:
        terms = terms.filter(in_force=life == records.VALID)
        terms = terms if life == records.VALID else terms.filter(concept__life=life)
    if approval:
        terms = terms.filter(draft=approval == "draft")
    return search_index(terms, Concept.objects.in_bulk, query, language)


def search_index(terms: QuerySet[Any], load: Loader[T], query: str, language: str) -> Found[T]:
    """The same search over any index of terms: the bank's, or an edition's."""
    terms = _matching(terms, query, language)
    if not (fold(query) or language):
        firsts = terms.filter(order=0)
        return Found(firsts.order_by("sort_key", "id").values_list("concept_id", flat=True), firsts, load)
    if not fold(query):
        terms = terms.filter(leads=True)
    best = Min(Concat(_closeness(query), F("sort_key"), output_field=TextField()))
    ids = terms.values("concept_id").annotate(best=best).order_by("best", "concept_id")
    return Found(ids.values_list("concept_id", flat=True), terms.values("concept_id").distinct(), load)


def search_terms(bank: Bank, query: str = "", language: str = "") -> QuerySet[Term]:
    """Terms that contain the query: exact matches, then those that start with it, then the rest."""
    first = _closeness(query) if fold(query) else F("language")
    return _matching(bank.terms.all(), query, language).order_by(first, "sort_key", "id")


def headword(entry: records.Entry, query: str = "", language: str = "") -> tuple[str, records.Term]:
    """The term by which a search found the entry, with its tag."""
    terms = list(entry.ranked_terms())
    wanted, typed, folded = normalise_tag(language) if language else "", _typed(query), fold(query)

    def distance(item: tuple[str, records.Term]) -> tuple[bool | str, ...]:
        """The order that the database gave, so that a list's headwords are in order."""
        tag, text = item[0], item[1].text
        elsewhere = bool(wanted) and wanted not in (tag, pool(tag))
        if not folded:
            return (elsewhere,)
        plain, other_script = fold(text), bool(HAN.search(typed)) and typed not in text
        closeness = text != typed, plain != folded, not plain.startswith(folded), folded not in plain
        return elsewhere, *closeness, other_script, sort_key(text, tag)

    return min(terms, key=distance)


def _matching(terms: QuerySet[Any], query: str, language: str) -> QuerySet[Any]:
    if language:
        tag = normalise_tag(language)
        terms = terms.filter(Q(language=tag) | Q(pool=tag))
    return terms.filter(folded__contains=folded) if (folded := fold(query)) else terms


def _closeness(query: str) -> Case:
    """A digit, so that it can lead a sort key. The spelling and script typed come first: papá before papa."""
    typed, folded = _typed(query), fold(query)
    starts, same_script = Q(folded__startswith=folded), Q(text__contains=typed)
    looser = [starts & same_script, starts, same_script] if HAN.search(typed) else [starts]
    tiers = [Q(text=typed), Q(folded=folded), *looser]
    return Case(*(When(tier, then=Value(str(rank))) for rank, tier in enumerate(tiers)), default=Value("9"))


def _typed(query: str) -> str:
    return query.replace("\0", "").strip()
