"""The learned method: the cold model, refined by the bank, corrected by the decisions."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from extraction.arrays import Floats
from extraction.knowledge import Knowledge
from extraction.known import Known, KnownTerms
from extraction.learning.affixes import affix_features
from extraction.learning.bank import FEWEST, learn_from_bank
from extraction.learning.bank_features import bank_features
from extraction.learning.cold import SHIPPED, ColdModel
from extraction.learning.features import describe
from extraction.learning.table import GROUPS, Table, moments, standardise

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix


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
        self.table = describe(self._analysis, terms.parts)
        self._cold = self._model.score(self.table)
        self._bank: list[str] = []
        self._base = self._cold

    def follow_bank(self, knowledge: Knowledge) -> None:
        """Fit the bank's models again if its terms have changed. Decisions do not change them."""
        if (bank := sorted(knowledge.terms)) == self._bank:
            return
        self._bank, self._base = bank, self._cold
        known = self._terms.update(Knowledge(bank))
        positive = known.times > 0
        if min(positive.sum(), (~positive).sum()) >= FEWEST:
            affixes = Table.of(affix_features(self._analysis, list(set(self._terms.keys(bank))), positive))
            table = Table.join(self.table, bank_features(self._analysis, self._terms.parts, known), affixes)
            self._base = learn_from_bank(table, *self._cold, positive)

    def score(self, knowledge: Knowledge, known: Known) -> Learned:
        odds, effects = self._base[0], self._base[1].copy()
        correction, count = (
            self._correct(knowledge, known) if knowledge.accepted or knowledge.rejected else (0, 0)
        )
        sunk = SINK * np.log(1 - known.cover.nested * 0.9)
        effects[:, GROUPS.index("inside")] += sunk
        effects[:, GROUPS.index("decided")] = correction - np.mean(correction)
        return Learned(1 / (1 + np.exp(-(odds + sunk + correction).astype(float))), effects, count)

    def _correct(self, knowledge: Knowledge, known: Known) -> tuple[Floats | int, int]:
        from extraction.learning.decisions import LESSONS, Decided, learn_from_decisions

        verdicts = {term: (0, *LESSONS.get(reason, (1, 1))) for term, reason in knowledge.rejected.items()}
        verdicts |= dict.fromkeys(knowledge.accepted, (1, 1, 1))
        numbers = self._analysis.numbers(self._terms.keys(verdicts)).tolist()
        rows = sorted(
            (n, *verdict)
            for n, verdict in zip(numbers, verdicts.values(), strict=True)
            if n >= 0 and any(verdict)
        )
        if not rows:
            return 0, 0
        table = np.array(rows)
        moving = bank_features(self._analysis, self._terms.parts, known).values
        shape = np.hstack((self._shape, standardise(moving, *moments(moving))))
        base = self._base[0] + SINK * np.log(1 - known.cover.nested * 0.9)
        decided = Decided(table[:, 0], table[:, 1].astype(float), table[:, 2:].astype(float))
        return learn_from_decisions(base, shape, self._wording, decided), len(rows)

    @cached_property
    def _shape(self) -> Floats:
        return standardise(self.table.values, self._model.mean, self._model.spread)

    @cached_property
    def _wording(self) -> "csr_matrix":
        from extraction.learning.wording import wording_features

        return wording_features(self._analysis)


SINK = 0.3
