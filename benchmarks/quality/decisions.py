"""A gold list plays the editor: what does it accept, and was that foreseen?"""

import csv
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.quality.cases import Case
from benchmarks.quality.precision import peer_rankings
from benchmarks.quality.scoring import fold, gold_terms
from extraction.analysis import analyse
from extraction.corpus import Corpus
from extraction.knowledge import Knowledge
from extraction.languages import get_language
from extraction.ranking import Ranker
from extraction.simulation import simulate
from termbank.formats.documents import read_texts

DECISIONS = 1000
ESTIMATED = 100


class Review(NamedTuple):
    """Whether each decision was an acceptance, under three orders of the queue."""

    learned: list[bool]
    frozen: list[bool]
    peer: list[bool]
    peer_name: str
    errors: list[float]
    """Expected less actual acceptances in the next hundred decisions."""


def review(case: Case) -> Review:
    texts, _ = read_texts([case.texts], case.tag)
    analysis = analyse(Corpus.from_texts(texts, get_language(case.tag)))
    terms = (case.folder / "terms.txt").read_text("utf-8").splitlines()
    learned, frozen = (
        simulate(Ranker(analysis, "learned", case.model), Knowledge(), terms, DECISIONS, frozen=frozen)
        for frozen in (False, True)
    )
    gold = gold_terms(case.folder)
    peers = {
        f"{peer} {algorithm}": _read_down(path, gold)
        for peer, ranked in peer_rankings(case).items()
        for algorithm, path in ranked.items()
    }
    best = max(peers, key=lambda name: sum(peers[name]))
    accepted = [step.accepted for step in learned]
    errors = _errors([step.estimate for step in learned], accepted)
    return Review(accepted, [step.accepted for step in frozen], peers[best], best, errors)


def _read_down(ranked: Path, gold: set[str]) -> list[bool]:
    """A peer's order never changes. As in the simulation, a row is accepted on any of its spellings."""
    with ranked.open(encoding="utf-8", newline="") as file:
        return [
            any(fold(spelling) in gold for spelling in [row["term"], *row["variants"].split("|")])
            for row in islice(csv.DictReader(file), DECISIONS)
        ]


def _errors(estimates: Sequence[float | None], accepted: Sequence[bool]) -> list[float]:
    return [
        estimate - sum(accepted[start : start + ESTIMATED])
        for start, estimate in enumerate(estimates)
        if estimate is not None and start + ESTIMATED <= len(accepted)
    ]
