"""Which terms a corpus uses more, or less, than earlier ones did.

The measure is Gelbukh's keyness. But a document that mentions a term tends to repeat it, so any two sets of
documents differ "significantly" in hundreds of terms. So the keyness is divided by how unevenly the term is
spread over the documents, and the threshold comes from dealing the same documents out at random.
"""

from collections.abc import Sequence
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from extraction.analysis import Occurrence
from extraction.arrays import Bools, Floats, Ints, spread_sample
from extraction.formulas import keyness
from extraction.hashing import HashSet, hash_strings
from extraction.matching import Matcher, Matches
from extraction.tokens import Tokens

if TYPE_CHECKING:
    from scipy.sparse import csr_array

FEWEST_DOCUMENTS = 5
PASSAGE = 300
"""In tokens. With fewer than `FEWEST_DOCUMENTS` in all the corpora, passages stand in for them."""
LEAST_KEYNESS = 6.63
"""p = .01"""
LEAST_RATIO = 2
DEALS = 40
FALSE_SHARE = 0.1
"""Chance may account for this share of the findings, or for half a finding."""


class Usage(NamedTuple):
    """How often each term occurs in each document."""

    counts: "csr_array"
    sizes: Ints

    @property
    def totals(self) -> Ints:
        return self.counts.sum(axis=1)

    @staticmethod
    def join(usages: Sequence["Usage"]) -> "Usage":
        from scipy.sparse import hstack

        return Usage(
            hstack([usage.counts for usage in usages], "csr"), np.concatenate([u.sizes for u in usages])
        )


class Tally:
    """Counts terms in one corpus, searching only for those that it has not been asked about before."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self._matcher, self._matches = Matcher(tokens), Matches.none()
        self._searched: set[str] = set()
        self._lock = Lock()

    def usage(self, keys: Sequence[str], by_passage: bool = False) -> Usage:
        from scipy.sparse import coo_array

        tokens = self.tokens
        firsts = np.arange(0, len(tokens), PASSAGE) if by_passage else tokens.documents
        matches = self._find(keys)
        rows = HashSet(hash_strings(keys).value).index(matches.hash)
        places = rows[rows >= 0], np.searchsorted(firsts, matches.start[rows >= 0], "right") - 1
        counts = coo_array((np.ones(len(places[0]), np.int32), places), (len(keys), len(firsts)))
        return Usage(counts.tocsr(), np.diff(firsts, append=len(tokens)))

    def occurrences(self, key: str, limit: int) -> tuple[int, list[Occurrence]]:
        """How often the term occurs, and up to `limit` places spread over the corpus."""
        found = self._find([key])
        rows = np.flatnonzero(found.hash == hash_strings([key]).value[0])
        rows = rows[np.argsort(found.start[rows])]
        chosen = found.select(rows[spread_sample(np.array([len(rows)]), limit)[1]])
        documents = self.tokens.document_of(chosen.start).tolist()
        return len(rows), [
            Occurrence(d, *span) for d, span in zip(documents, chosen.spans(self.tokens), strict=True)
        ]

    def _find(self, keys: Sequence[str]) -> Matches:
        with self._lock:
            if new := set(keys) - self._searched:
                self._matches = Matches.join([self._matches, self._matcher.find(new)])
                self._searched |= new
            return self._matches


class Shifts(NamedTuple):
    keyness: Floats
    rising: Bools
    falling: Bools


def compare(now: Usage, before: Usage) -> Shifts:
    both = Usage.join([now, before])
    counts, sizes, totals = both.counts.astype(float), both.sizes.astype(float), both.totals
    shares = sizes / sizes.sum()
    # Σ (count − expected)² / Σ expected, which is about 1 for a term that is scattered evenly.
    scatter = (counts * counts).sum(axis=1) - 2 * totals * (counts @ shares) + totals**2 * (shares @ shares)
    unevenness = np.maximum(scatter / totals.clip(1), 1)

    def evidence(recent: Bools) -> tuple[Floats, Floats]:
        here, size = counts @ recent, sizes @ recent
        signed = keyness(here, totals - here, size, sizes.sum() - size)
        rates = here / size, (totals - here) / (sizes.sum() - size)
        marked = (np.abs(signed) >= LEAST_KEYNESS) & (np.maximum(*rates) >= LEAST_RATIO * np.minimum(*rates))
        return signed, signed / unevenness * marked

    recent = np.arange(len(sizes)) < len(now.sizes)
    chance = np.random.default_rng(0)
    deals = (chance.permutation(recent) for _ in range(DEALS))
    dealt = np.array([evidence(deal)[1] for deal in deals if (deal != recent).any()]).reshape(-1, len(totals))
    signed, found = evidence(recent)
    return Shifts(signed, _beyond_chance(found, dealt), _beyond_chance(-found, -dealt))


def _beyond_chance(found: Floats, dealt: Floats) -> Bools:
    """The longest top of the list that random deals could hardly have given."""
    ranked, random = -np.sort(-found[found > 0]), np.sort(dealt[dealt > 0])
    expected = (len(random) - np.searchsorted(random, ranked)) / max(len(dealt), 1)
    allowed = expected <= np.maximum(0.5, FALSE_SHARE * np.arange(1, len(ranked) + 1))
    return found >= ranked[allowed].min(initial=np.inf)
