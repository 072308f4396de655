"""The loop of Sui et al. without an editor: take the most confident, resegment, repeat."""

from dataclasses import replace

import numpy as np

from extraction.knowledge import Knowledge
from extraction.ranking import Ranker, Ranking

TAKEN_PER_ROUND = 50


def rank_unattended(ranker: Ranker, knowledge: Knowledge, rounds: int, limit: int) -> Ranking:
    """What was taken leads the ranking, with the scores that it had then. `knowledge` is not changed."""
    earlier: list[Ranking] = []
    for _ in range(rounds):
        ranking = ranker.rank(knowledge, TAKEN_PER_ROUND)
        earlier.append(ranking)
        taken = [ranker.analysis.terms[number] for number in ranking.order]
        knowledge = replace(knowledge, terms=[*knowledge.terms, *taken])
    final = ranker.rank(knowledge, limit)
    for ranking in earlier:
        final.keep_scores(ranking)
    return replace(final, order=np.concatenate([ranking.order for ranking in (*earlier, final)])[:limit])
