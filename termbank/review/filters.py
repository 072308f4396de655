"""Narrowing the queue."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from django.utils.translation import gettext as _

from extraction.analysis import Analysis
from extraction.arrays import Bools
from extraction.relatives import containing
from termbank.errors import UserError
from termbank.formats.folding import fold
from termbank.review import caches, topics
from termbank.review.models import Run, Verdict

PENDING = "pending"
STATUSES = (PENDING, Verdict.DEFERRED.value, Verdict.ACCEPTED.value, Verdict.REJECTED.value)


@dataclass(frozen=True, slots=True)
class Filter:
    text: str = ""
    component: str = ""
    min_words: int | None = None
    max_words: int | None = None
    min_frequency: int | None = None
    max_frequency: int | None = None
    document: int | None = None
    topic: str = ""
    status: str = PENDING

    def __post_init__(self) -> None:
        if self.status not in STATUSES:
            raise UserError(
                _("“%(value)s” is not one of %(allowed)s.")
                % {"value": self.status, "allowed": ", ".join(STATUSES)}
            )

    def passes(self, run: Run) -> Bools:
        """Which of the run's candidates meet every condition but the status."""
        analysis = caches.analysis_of(run)
        passing = np.ones(len(analysis), bool)
        for values, least, most in (
            (analysis.candidates.length, self.min_words, self.max_words),
            (analysis.frequency, self.min_frequency, self.max_frequency),
        ):
            passing &= (values >= (least or 0)) & (most is None or values <= most)
        if self.text.strip():
            passing &= np.strings.find(_searchable(analysis), _squeeze(self.text)) >= 0
        if self.component.strip():
            stems = analysis.tokens.lexicon.numbers(analysis.tokens.language.components(self.component))
            passing &= np.isin(np.arange(len(analysis)), containing(analysis, stems))
        if self.document is not None:
            passing &= self.document in run.document_ids and analysis.occurs_in(
                run.document_ids.index(self.document)
            )
        if self.topic:
            passing &= np.isin(np.arange(len(analysis)), topics.get_topic(run, self.topic).members)
        return passing


def _squeeze(text: str) -> str:
    return fold(text).replace(" ", "").replace("-", "")


@lru_cache(maxsize=4)
def _searchable(analysis: Analysis) -> np.typing.NDArray[np.str_]:
    """Each candidate's spellings, folded in one piece because that is far quicker."""
    joined = _squeeze("\1".join("\2".join(spellings) for spellings in analysis.spellings))
    return np.array(joined.split("\1"), np.dtypes.StringDType())
