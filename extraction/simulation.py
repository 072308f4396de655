"""Replay a list of right answers as the editor."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools
from extraction.knowledge import Knowledge
from extraction.ranking import Ranker

BURST = 5
"""Decisions between two rankings. In the app, too, a few are made while the queue is being reranked."""


class Step(NamedTuple):
    term: str
    accepted: bool
    estimate: float | None
    """How many of the next hundred, this one included, were expected to be accepted."""


def listed(analysis: Analysis, terms: Iterable[str]) -> Bools:
    """Which candidates have a spelling in the list, apart from case, width and spacing."""
    space = " " if analysis.tokens.language.spaced else ""

    def plain(text: str) -> str:
        return space.join(unicodedata.normalize("NFKC", text).replace("’", "'").lower().split())

    wanted = set(map(plain, terms))
    return np.array([not wanted.isdisjoint(map(plain, spellings)) for spellings in analysis.spellings], bool)


def simulate(
    ranker: Ranker, knowledge: Knowledge, gold: Iterable[str], decisions: int, frozen: bool = False
) -> list[Step]:
    """Decide on the best candidate, again and again. With `frozen`, the first order is kept."""
    right, terms = listed(ranker.analysis, gold), ranker.analysis.terms
    steps: list[Step] = []
    while len(steps) < decisions:
        now = replace(
            knowledge,
            accepted=[*knowledge.accepted, *(step.term for step in steps if step.accepted)],
            rejected={**knowledge.rejected, **{step.term: "" for step in steps if not step.accepted}},
        )
        ranking = ranker.rank(now)
        taken = ranking.order[: decisions if frozen else min(BURST, decisions - len(steps))]
        for place, number in enumerate(taken):
            steps.append(
                Step(terms[number], bool(right[number]), ranking.estimate(ranking.order[place : place + 100]))
            )
        if frozen or not len(taken):
            break
    return steps
