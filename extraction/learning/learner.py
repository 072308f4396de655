"""The learned method: the cold model, refined by the bank, corrected by the decisions."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from extraction.arrays import Bools, Floats, Ints
from extraction.knowledge import Knowledge
from extraction.known import Known, KnownTerms
from extraction.learning.bank import FEWEST, learn_from_bank
from extraction.learning.bank_features import bank_features
from extraction.learning.cold import SHIPPED, ColdModel
from extraction.learning.features import describe
from extraction.learning.likeness import likeness_features
from extraction.learning.table import GROUPS, Table, moments, standardise
from extraction.threads import both

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

SINK = 0.3
"""How far a candidate sinks that is seen only inside known terms, even before any model has learned that."""
LESSONS = {"fragment": (1, 0), "off-topic": (0, 1), "duplicate": (0, 0)}
"""Whether a rejection tells against the candidate's shape, and against its wording. By default, both."""


class Learned(NamedTuple):
    probability: Floats
    effects: Floats
    """What each of `GROUPS` adds to each candidate's log-odds."""
    decisions: int
    """How many decisions it learned from."""


class Learner:
    def __init__(self, terms: KnownTerms, model: Path | None = None) -> None:
        self._terms, self._analysis = terms, terms.analysis
        self._model = ColdModel.load(model or SHIPPED)
        self._bank: list[str] | None = None

    def follow_bank(self, knowledge: Knowledge) -> None:
        """Fit the bank's models again if its terms have changed. Decisions do not change them."""
        if (bank := sorted(knowledge.terms)) == self._bank:
            return
        cold, described = both(lambda: self._cold, lambda: self._describe_by_bank(bank))
        self._bank, self._base = bank, cold
        if described:
            *tables, positive = described
            self._base = learn_from_bank(Table.join(self.table, *tables), *cold, positive)

    def _describe_by_bank(self, bank: list[str]) -> tuple[Table, Table, Bools] | None:
        known = self._terms.update(Knowledge(bank))
        positive = known.times > 0
        if min(positive.sum(), (~positive).sum()) < FEWEST:
            return None
        likeness = likeness_features(self._analysis, list(set(self._terms.keys(bank))), positive)
        return bank_features(self._analysis, self._terms.parts, known), Table.of(likeness), positive

    def score(self, knowledge: Knowledge, known: Known) -> Learned:
        sunk = SINK * np.log(1 - 0.9 * known.cover.nested)
        odds, effects = self._base[0] + sunk, self._base[1].copy()
        effects[:, GROUPS.index("inside")] += sunk
        decided = self._decided(knowledge)
        if len(decided):
            correction = self._correct(odds, known, decided)
            odds += correction
            effects[:, GROUPS.index("decided")] = correction - correction.mean()
        return Learned(1 / (1 + np.exp(-odds)), effects, len(decided))

    def _decided(self, knowledge: Knowledge) -> Ints:
        """A row for each decision that teaches something: the candidate, the verdict and the two lessons."""
        verdicts = {term: (0, *LESSONS.get(reason, (1, 1))) for term, reason in knowledge.rejected.items()}
        verdicts |= dict.fromkeys(knowledge.accepted, (1, 1, 1))
        numbers = self._analysis.numbers(self._terms.keys(verdicts)).tolist()
        rows = zip(numbers, verdicts.values(), strict=True)
        return np.array(
            sorted((number, *verdict) for number, verdict in rows if number >= 0 and any(verdict))
        )

    def _correct(self, odds: Floats, known: Known, decided: Ints) -> Floats:
        from extraction.learning.decisions import learn_from_decisions

        moving = bank_features(self._analysis, self._terms.parts, known).values
        shape = (self._shape, standardise(moving, *moments(moving)))
        return learn_from_decisions(odds, shape, self._wording, decided)

    @cached_property
    def table(self) -> Table:
        return describe(self._analysis, self._terms.parts)

    @cached_property
    def _cold(self) -> tuple[Floats, Floats]:
        return self._model.score(self.table)

    @cached_property
    def _shape(self) -> Floats:
        return standardise(self.table.values, self._model.mean, self._model.spread)

    @cached_property
    def _wording(self) -> "csr_matrix":
        from extraction.learning.wording import wording_features

        return wording_features(self._analysis)
