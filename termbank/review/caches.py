"""A run's analysis and rankings in the file store, rebuilt from the database when missing."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock

from extraction.analysis import Analysis, analyse
from extraction.knowledge import Knowledge
from extraction.languages import get_language
from extraction.ranking import Ranker, Ranking
from extraction.tokens import Tokens
from extraction.trends import Tally
from termbank.bank.selectors import terms_in_force
from termbank.corpus import store
from termbank.corpus.tokens import load_corpus
from termbank.errors import user_errors
from termbank.formats.records import DEPRECATED
from termbank.history.bulk import many_objects
from termbank.history.selectors import latest_in_pool
from termbank.review.models import Run, Verdict

# A ranker keeps state between calls, and a web server's threads share it.
_ranking_lock = Lock()


def folder_of(run: Run) -> Path:
    return store.analysed_path("runs", run.cache_name.hex)


def _ranking_path(run: Run) -> Path:
    return folder_of(run) / f"ranking-{run.ranked_through}"


@lru_cache(maxsize=8)
def _load_analysis(folder: Path) -> Analysis:
    return Analysis.load(folder)


@lru_cache(maxsize=8)
def _load_ranking(path: Path) -> Ranking:
    return Ranking.load(path)


@lru_cache(maxsize=4)
def _ranker(analysis_folder: Path, method: str) -> Ranker:
    return Ranker(_load_analysis(analysis_folder), method)


def analysis_of(run: Run, progress: Callable[[float], None] = lambda share: None) -> Analysis:
    folder = folder_of(run) / "analysis"
    if not folder.exists():
        by_id = {document.pk: document for document in run.bank.documents.filter(pool=run.pool)}
        with user_errors():
            corpus = load_corpus([by_id[i] for i in run.document_ids], lambda share: progress(share / 2))
            references = [
                load_corpus([by_id[i] for i in ids], lambda share: progress(0.5)) for ids in run.reference_ids
            ]
            analysis = analyse(corpus, references, lambda share: progress(0.5 + share / 2), run.tagger)
        with store.publishing(folder) as draft:
            analysis.save(draft)
    return _load_analysis(folder)


@lru_cache(maxsize=16)
def load_tally(tokens_folder: Path) -> Tally:
    return Tally(Tokens.load(tokens_folder))


def tally_of(run: Run) -> Tally:
    analysis_of(run)
    return load_tally(folder_of(run) / "analysis" / "tokens")


def is_ranked(run: Run) -> bool:
    return _ranking_path(run).exists()


def ranking_of(run: Run) -> Ranking:
    with suppress(FileNotFoundError):
        return _load_ranking(_ranking_path(run))
    return rank(run)


def knowledge_of(run: Run) -> Knowledge:
    """What the bank and its editors have settled in the run's pool, as of now."""
    decisions = run.bank.decisions.filter(pool=run.pool).order_by("key")
    accepted_keys = {
        get_language(run.pool).key(correction) if correction else key
        for key, correction in decisions.filter(verdict=Verdict.ACCEPTED).values_list("key", "correction")
    }
    terms: list[str] = []
    deprecated: list[str] = []
    accepted: list[str] = []
    # Sorted, so that the ranking does not depend on the order of entry.
    for text, key, acceptability in sorted(
        terms_in_force(run.bank, run.pool).values_list("text", "key", "acceptability")
    ):
        (deprecated if acceptability == DEPRECATED else accepted if key in accepted_keys else terms).append(
            text
        )
    rejected = dict(decisions.filter(verdict=Verdict.REJECTED).values_list("spelling", "reason"))
    return Knowledge(terms=terms, deprecated=deprecated, accepted=accepted, rejected=rejected)


@many_objects()
def rank(run: Run) -> Ranking:
    """Rank by the bank as it is now, and point the run at the result."""
    analysis_of(run)
    previous = run.ranked_through
    # Read before the knowledge: a change that lands in between then leaves the run stale, not wrong.
    run.ranked_through = latest_in_pool(run.bank, run.pool)
    with _ranking_lock, user_errors():
        ranking = _ranker(folder_of(run) / "analysis", run.method).rank(knowledge_of(run))
    with store.publishing(_ranking_path(run)) as draft:
        ranking.save(draft)
    Run.objects.filter(pk=run.pk, ranked_through__lt=run.ranked_through).update(
        ranked_through=run.ranked_through
    )
    # The previous ranking stays, for requests that read the old pointer a moment ago.
    for path in folder_of(run).glob("ranking-*"):
        if int(path.name.removeprefix("ranking-")) < previous:
            shutil.rmtree(path, ignore_errors=True)
    return ranking


@many_objects()
def warm(run: Run) -> None:
    """Have this process ready to rerank the run quickly, if it has been analysed."""
    if not (folder_of(run) / "analysis").exists():
        return
    with _ranking_lock, user_errors():
        ranker = _ranker(folder_of(run) / "analysis", run.method)
        if not ranker.ready:
            ranker.warm(knowledge_of(run))


def discard(run: Run) -> None:
    shutil.rmtree(folder_of(run), ignore_errors=True)
