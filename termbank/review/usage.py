"""Where a bank's entry is used in the documents."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from extraction.analysis import Occurrence
from extraction.matching import Matcher
from termbank.bank.models import Concept
from termbank.review import caches
from termbank.review.evidence import Context, quote
from termbank.review.models import Run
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
                frequency, occurrences = _occurrences(_matcher(run, run.cache_name.hex), term.key, limit)
                found.append(Usage(term.language, term.text, frequency, quote(run, occurrences)))
    return found


@lru_cache(maxsize=4)
def _matcher(run: Run, cache_name: str) -> Matcher:
    """The name is part of the cache's key because a restored database uses a run's id again."""
    return Matcher(caches.analysis_of(run).tokens)


def _occurrences(matcher: Matcher, key: str, limit: int) -> tuple[int, list[Occurrence]]:
    tokens, matches = matcher.tokens, matcher.find([key])
    _, rows = np.unique(matches.start, return_index=True)
    taken = min(len(rows), limit)
    chosen = rows[np.arange(taken) * len(rows) // max(taken, 1)]
    found = []
    for row, document in zip(
        chosen.tolist(), tokens.document_of(matches.start[chosen]).tolist(), strict=True
    ):
        first, lead, trail = int(matches.start[row]), int(matches.lead[row]), int(matches.trail[row])
        last = first + int(matches.length[row]) - 1
        start = int(tokens.end[first]) - lead if lead else tokens.start(first)
        found.append(
            Occurrence(document, start, tokens.start(last) + trail if trail else int(tokens.end[last]))
        )
    return len(rows), found
