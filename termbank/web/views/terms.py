"""Browsing and searching a bank's concepts."""

from typing import NamedTuple

from django.http import HttpResponse

from termbank.accounts.models import Bank, Role
from termbank.bank.models import Concept
from termbank.bank.search import headword, search_concepts
from termbank.bank.selectors import language_tags
from termbank.editions.models import FrozenEntry
from termbank.formats.records import LIVES, Term
from termbank.web.access import Request, bank_view
from termbank.web.pages import paginate, render_results, search_query
from termbank.web.templatetags.entries import side_by_side

MOST_EQUIVALENTS = 6


class Row(NamedTuple):
    concept: Concept | FrozenEntry
    language: str
    term: Term
    equivalents: list[tuple[str, str]]
    more: int
    definition: str

    @classmethod
    def of(cls, concept: Concept | FrozenEntry, query: str, language: str = "") -> "Row":
        tag, term = headword(concept.entry, query, language)
        tags = {term.text: tag}  # an abbreviation that many languages share is shown once
        for held in side_by_side(concept.entry):
            if fresh := [other.text for other in held.ranked_terms() if other.text not in tags]:
                tags[fresh[0]] = held.language
        shown = [(held_in, text) for text, held_in in tags.items()][1 : MOST_EQUIVALENTS + 1]
        more = len({other.text for _, other in concept.entry.terms()}) - len(shown) - 1
        section = concept.entry.section(tag)
        definition = section.definitions[0].text if section and section.definitions else ""
        return cls(concept, tag, term, shown, more, definition)


@bank_view(get=Role.READER)
def terms(request: Request, bank: Bank) -> HttpResponse:
    query = search_query(request)
    filters = {name: request.GET.get(name, "") for name in ("language", "approval", "life")}
    page = paginate(request, search_concepts(bank, query, **filters))
    return render_results(
        request,
        bank,
        "bank/terms.html",
        page=page,
        rows=[Row.of(concept, query, filters["language"]) for concept in page],
        query=query,
        filtered=any(filters.values()),
        languages=[] if request.htmx else language_tags(bank),
        lives=LIVES,
        **filters,
    )
