"""Put a corpus's candidates in order, again and again as the bank changes."""

from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from pathlib import Path

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats, Ints
from extraction.errors import ExtractionError
from extraction.knowledge import Knowledge
from extraction.known import KnownTerms
from extraction.languages import Language
from extraction.learning.bank import FEWEST
from extraction.learning.learner import Learner
from extraction.learning.reasons import MOST, Reason, choose_reasons, read_reasons
from extraction.methods.keyness import keyness_scores
from extraction.methods.position import position_scores
from extraction.ngrams import MOST_UNITS
from extraction.store import Stored

METHODS = ("learned", "position", "keyness")
DEFAULT_METHOD = "learned"
LONGEST_QUEUE = 80_000
ENOUGH_DECISIONS = 20


@dataclass(frozen=True)
class Ranking(Stored):
    order: Ints
    """Candidate numbers, best first, without the known and the rejected."""
    score: Floats
    """By candidate number, like the arrays below. The learned method's is a probability."""
    position: Floats
    confidence: Floats
    """The position score before its weighting."""
    keyness: Floats
    why: Ints
    decisions: int
    """How many decisions the scores were learned from."""

    def estimate(self, numbers: Ints) -> float | None:
        """How many of these candidates the editors will accept, judging by their decisions so far."""
        return float(self.score[numbers].sum()) if self.decisions >= ENOUGH_DECISIONS else None

    def reasons(self, analysis: Analysis, number: int) -> list[Reason]:
        """The strongest first. The papers' methods give none: their formula is the reason."""
        return read_reasons(analysis, self.why[number].tolist())

    def keep_scores(self, earlier: "Ranking") -> None:
        """Give the candidates of an earlier ranking the scores that they had in it."""
        for name in ("score", "position", "confidence", "keyness", "why"):
            getattr(self, name)[earlier.order] = getattr(earlier, name)[earlier.order]


def check_method(method: str) -> str:
    """The method's name; for an empty one, the default's."""
    if method and method not in METHODS:
        raise ExtractionError(f"There is no method '{method}'. Choose one of {', '.join(METHODS)}.")
    return method or DEFAULT_METHOD


def prepare(knowledge: Knowledge, language: Language, method: str) -> None:
    """Do early what ranking needs and the corpus does not affect, for instance while that is analysed."""
    for term in knowledge.terms:
        language.key(term)
    if method == "learned" and len(knowledge.terms) >= FEWEST:
        import_module("sklearn.ensemble")


class Ranker:
    """Keeps what it has worked out, so that ranking again redoes only what changed."""

    def __init__(self, analysis: Analysis, method: str = "", model: Path | None = None) -> None:
        self.analysis, self.method = analysis, check_method(method)
        self.ready = False
        self._known = KnownTerms(analysis)
        self._learner = Learner(self._known, model) if self.method == "learned" else None

    def rank(self, knowledge: Knowledge, limit: int = LONGEST_QUEUE) -> Ranking:
        analysis, learner = self.analysis, self._learner
        if learner:
            learner.follow_bank(knowledge)
        known = self._known.update(knowledge)
        position, confidence = position_scores(analysis, known)
        keyness = self._keyness * known.cover.free
        if learner:
            score, effects, decisions = learner.score(knowledge, known)
            why = choose_reasons(analysis, learner.table, known, effects)
        else:
            score = position if self.method == "position" else keyness
            why, decisions = np.full((len(analysis), MOST, 3), -1, np.int8), 0
        proposed = np.flatnonzero((score > 0) & ~known.settled & (known.units <= MOST_UNITS))
        order = proposed[np.argsort(-score[proposed], kind="stable")][:limit]
        return Ranking(order, score, position, confidence, keyness, why, decisions)

    def warm(self, knowledge: Knowledge) -> None:
        """Work out all that can be kept, as a ranking after a first decision would."""
        best = [self.analysis.terms[number] for number in self.rank(knowledge, 1).order]
        self.rank(replace(knowledge, rejected={**knowledge.rejected, **dict.fromkeys(best, "")}))
        self.ready = True

    @cached_property
    def _keyness(self) -> Floats:
        return keyness_scores(self.analysis)
