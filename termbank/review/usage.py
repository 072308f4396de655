"""Where a bank's entry is used in the documents."""

from typing import NamedTuple

from termbank.bank.models import Concept
from termbank.review import caches
from termbank.review.evidence import Context, quote
from termbank.review.selectors import current_runs


class Usage(NamedTuple):
    language: str
    term: str
    frequency: int
    contexts: list[Context]


def usage_of(concept: Concept, limit: int = 5) -> list[Usage]:
    """Each of its terms in a language that has been extracted, with occurrences spread over the documents."""
    found = []
    for run in current_runs(concept.bank):
        terms = concept.terms.filter(pool=run.pool).exclude(key="").order_by("order")
        seen = set()
        for term in terms:
            if term.key not in seen:
                seen.add(term.key)
                frequency, occurrences = caches.tally_of(run).occurrences(term.key, limit)
                found.append(Usage(term.language, term.text, frequency, quote(run.document_ids, occurrences)))
    return found
