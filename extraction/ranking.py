"""Put a corpus's candidates in order, again and again as the bank changes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats, Ints
from extraction.errors import ExtractionError
from extraction.knowledge import Knowledge
from extraction.known import KnownTerms
from extraction.methods.keyness import keyness_scores
from extraction.methods.position import position_scores
from extraction.ngrams import MOST_UNITS
from extraction.store import Stored

METHODS = ("merged", "position", "keyness")
DEFAULT_METHOD = "merged"
LONGEST_QUEUE = 80_000


@dataclass(frozen=True)
class Ranking(Stored):
    order: Ints
    """Candidate numbers, best first, without the known and the rejected."""
    score: Floats
    """By candidate number, like the two papers' scores below."""
    position: Floats
    keyness: Floats

    def keep_scores(self, earlier: "Ranking") -> None:
        """Give the candidates of an earlier ranking the scores that they had in it."""
        for name in ("score", "position", "keyness"):
            getattr(self, name)[earlier.order] = getattr(earlier, name)[earlier.order]


def check_method(method: str) -> str:
    """The method's name; for an empty one, the default's."""
    if method and method not in METHODS:
        raise ExtractionError(f"There is no method '{method}'. Choose one of {', '.join(METHODS)}.")
    return method or DEFAULT_METHOD


class Ranker:
    def __init__(self, analysis: Analysis, method: str = DEFAULT_METHOD) -> None:
        self.analysis, self.method = analysis, check_method(method)
        self._known = KnownTerms(analysis)

    def rank(self, knowledge: Knowledge, limit: int = LONGEST_QUEUE) -> Ranking:
        known = self._known.update(knowledge)
        position = position_scores(self.analysis, known)
        keyness = self._keyness * known.cover.free
        scores = {"position": position, "keyness": keyness}
        score = scores[self.method] if self.method in scores else _merge(position, keyness)
        proposed = np.flatnonzero((score > 0) & ~known.settled & (known.units <= MOST_UNITS))
        order = proposed[np.argsort(-score[proposed], kind="stable")][:limit]
        return Ranking(order, score, position, keyness)

    @cached_property
    def _keyness(self) -> Floats:
        return keyness_scores(self.analysis)


def _merge(*scores: Floats) -> Floats:
    """Reciprocal rank fusion, which needs no common scale."""
    return (
        np.sum([(score > 0) * 100 / (100 + np.argsort(np.argsort(-score))) for score in scores], axis=0) / 2
    )
