"""From texts to ranked proposals in one call."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from extraction.analysis import Analysis, analyse
from extraction.clusters import CLUSTERED, cluster
from extraction.corpus import Corpus
from extraction.errors import ExtractionError
from extraction.knowledge import Knowledge
from extraction.languages import get_language
from extraction.learning.reasons import Reason
from extraction.ranking import DEFAULT_METHOD, LONGEST_QUEUE, Ranker, Ranking
from extraction.unattended import rank_unattended


class Proposal(NamedTuple):
    term: str
    score: float
    frequency: int
    documents: int
    variants: list[str]
    position: float
    keyness: float
    abbreviation: str
    long_form: str
    equivalent: str
    reasons: list[Reason]
    topic: str
    """The central term of its cluster, for the best candidates when topics are asked for."""


def extract(
    texts: Iterable[str],
    language: str,
    *,
    bank: Iterable[str] = (),
    method: str = DEFAULT_METHOD,
    references: Iterable[Iterable[str]] = (),
    tagger: str = "",
    limit: int = LONGEST_QUEUE,
) -> list[Proposal]:
    """New terms in `texts`, best first. `bank` holds the terms that are already known."""
    references = list(references)
    # A string is a sequence of strings too, and each character would pass for a document or a term.
    if any(isinstance(given, str) for given in (texts, bank, *references)):
        raise ExtractionError("The texts, the bank and each reference must be lists, not single strings.")
    if limit < 1:
        raise ExtractionError(f"The limit must be at least 1, not {limit}.")
    cutter, texts, bank = get_language(language), list(texts), list(bank)
    cutter.check("\n".join(texts))
    others = [Corpus.from_texts(other, cutter) for other in references]
    analysis = analyse(Corpus.from_texts(texts, cutter), others, tagger=tagger)
    return propose(analysis, Knowledge(bank), method=method, limit=limit)


def propose(
    analysis: Analysis,
    knowledge: Knowledge,
    *,
    method: str,
    limit: int,
    rounds: int = 0,
    topics: bool = False,
    model: Path | None = None,
) -> list[Proposal]:
    ranking = rank_unattended(Ranker(analysis, method, model), knowledge, rounds, limit)
    clusters = cluster(analysis, ranking.order[:CLUSTERED]) if topics else []
    names = {member: analysis.terms[found.centre] for found in clusters for member in found.members}
    return _describe(analysis, ranking, names)


def _describe(analysis: Analysis, ranking: Ranking, topics: dict[int, str]) -> list[Proposal]:
    columns = (ranking.score, analysis.frequency, analysis.documents, ranking.position, ranking.keyness)
    rows = zip(ranking.order.tolist(), *(column[ranking.order].tolist() for column in columns), strict=True)
    return [
        Proposal(
            analysis.terms[number],
            score,
            frequency,
            documents,
            analysis.variants(number),
            position,
            keyness,
            analysis.abbreviation(number),
            analysis.long_form(number),
            analysis.equivalent(number),
            ranking.reasons(analysis, number),
            topics.get(number, ""),
        )
        for number, score, frequency, documents, position, keyness in rows
    ]
