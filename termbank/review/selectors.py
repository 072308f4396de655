from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import overload

import numpy as np
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from extraction.analysis import Analysis
from extraction.languages import get_language
from extraction.learning.reasons import Reason
from extraction.segmentation import Unit, segment
from termbank.accounts.models import Bank
from termbank.bank.languages import pool_of
from termbank.bank.selectors import terms_in_force
from termbank.errors import NotFound, UserError, user_errors
from termbank.history.selectors import latest_in_pool
from termbank.review import caches
from termbank.review.filters import PENDING, Filter
from termbank.review.models import Decision, Run

SORTS = ("score", "position", "keyness")  # the run's own method, then the two papers'
NEXT = 100
EVERYTHING = Filter()


def runs(bank: Bank, language: str = "") -> QuerySet[Run]:
    """Every run with its job, newest first."""
    found = bank.runs.select_related("job").order_by("-id")
    return found.filter(pool=pool_of(language)) if language else found


def current_run(bank: Bank, language: str) -> Run | None:
    """The run that supplies the language's queue."""
    return runs(bank, language).filter(ready=True).first()


def current_runs(bank: Bank) -> QuerySet[Run]:
    latest = bank.runs.filter(ready=True).values("pool").annotate(latest=Max("id")).values("latest")
    return runs(bank).filter(pk__in=latest).order_by("pool")


def is_stale(run: Run) -> bool:
    return latest_in_pool(run.bank, run.pool) > run.ranked_through


def decisions(bank: Bank, language: str = "", verdict: str = "") -> QuerySet[Decision]:
    """Decisions that stand, newest first."""
    found = bank.decisions.order_by("-changeset_id", "id")
    if language:
        found = found.filter(pool=pool_of(language))
    return found.filter(verdict=verdict) if verdict else found


@dataclass(frozen=True, slots=True)
class Candidate:
    key: str  # its public id: the same in every run and ranking
    term: str
    rank: int | None  # from 1; None once it has left the queue
    score: float
    position: float
    keyness: float
    frequency: int
    documents: int
    variants: list[str]
    components: list[str]
    abbreviation: str
    long_form: str
    equivalent: str
    explain: Callable[[], list[Reason]] = field(compare=False, repr=False)

    @property
    def reasons(self) -> list[Reason]:
        """Worked out when asked for, because a list of rows shows none."""
        return self.explain()


class Queue:
    """The pending candidates, best first: a run's ranking less what has been settled since.

    It has a length and slices, so a paginator can take it. `version` changes with the ranking, and
    `pending` says that a rerank is due. `sort` names the score that orders and numbers them. A filter
    leaves their ranks as they are; with a status, it gives those decided so instead, the latest first.
    """

    def __init__(self, run: Run, sort: str = SORTS[0], filter: Filter = EVERYTHING) -> None:
        if sort not in SORTS:
            raise UserError(
                _("The queue cannot be sorted by “%(sort)s”. Choose one of %(known)s.")
                % {"sort": sort, "known": ", ".join(SORTS)}
            )
        self.run, self.sort, self.filter = run, sort, filter
        self.analysis = caches.analysis_of(run)
        self.ranking = caches.ranking_of(run)
        self.version = f"{run.pk}.{run.ranked_through}"
        self.pending = is_stale(run)
        order = self.ranking.order
        self.order = order[~_settled(run, self.analysis)[order]]
        if sort != SORTS[0]:
            self.order = self.order[np.argsort(-getattr(self.ranking, sort)[self.order], kind="stable")]
        self.ranks = np.zeros(len(self.analysis), dtype=np.int32)
        self.ranks[self.order] = np.arange(1, len(self.order) + 1)
        if filter.status != PENDING:
            keys = decisions(run.bank, run.pool, filter.status).values_list("key", flat=True)
            numbers = self.analysis.numbers(list(keys))
            self.order = numbers[numbers >= 0]
        if filter != EVERYTHING:
            self.order = self.order[filter.passes(run)[self.order]]

    def keys(self) -> list[str]:
        return [self.analysis.keys[number] for number in self.order.tolist()]

    def __len__(self) -> int:
        return len(self.order)

    def __bool__(self) -> bool:
        """An emptied queue is still a queue."""
        return True

    def __iter__(self) -> Iterator[Candidate]:
        return map(self.candidate, self.order.tolist())

    @overload
    def __getitem__(self, index: int) -> Candidate: ...
    @overload
    def __getitem__(self, index: slice) -> list[Candidate]: ...
    def __getitem__(self, index: int | slice) -> Candidate | list[Candidate]:
        if isinstance(index, slice):
            return [self.candidate(number) for number in self.order[index].tolist()]
        return self.candidate(int(self.order[index]))

    @property
    def estimate(self) -> float | None:
        """How many of the next hundred editors are expected to accept, once their decisions allow a guess."""
        return (
            self.ranking.estimate(self.order[:NEXT]) if len(self) and self.filter.status == PENDING else None
        )

    def find(self, key: str) -> Candidate | None:
        """The run's candidate with this key, pending or not."""
        number = self.analysis.find(key)
        return None if number is None else self.candidate(number)

    def candidate(self, number: int) -> Candidate:
        analysis, ranking = self.analysis, self.ranking
        return Candidate(
            key=analysis.keys[number],
            term=analysis.terms[number],
            rank=int(self.ranks[number]) or None,
            score=float(ranking.score[number]),
            position=float(ranking.position[number]),
            keyness=float(ranking.keyness[number]),
            frequency=int(analysis.frequency[number]),
            documents=int(analysis.documents[number]),
            variants=analysis.variants(number),
            components=analysis.components(number),
            abbreviation=analysis.abbreviation(number),
            long_form=analysis.long_form(number),
            equivalent=analysis.equivalent(number),
            explain=partial(ranking.reasons, analysis, number),
        )


def _settled(run: Run, analysis: Analysis) -> np.typing.NDArray[np.bool_]:
    """Which candidates are decided, or have entered the bank since the ranking."""
    decided = run.bank.decisions.filter(pool=run.pool)
    entered = terms_in_force(run.bank, run.pool).filter(written_in__gt=run.ranked_through)
    keys = [*decided.values_list("key", flat=True), *entered.values_list("key", flat=True)]
    settled = np.zeros(len(analysis), dtype=np.bool_)
    if keys:
        numbers = analysis.numbers(keys)
        settled[numbers[numbers >= 0]] = True
    return settled


def queue(bank: Bank, language: str, sort: str = SORTS[0], filter: Filter = EVERYTHING) -> Queue | None:
    """The language's queue, or None before its first extraction has finished."""
    run = current_run(bank, language)
    return Queue(run, sort, filter) if run else None


def no_queue(language: str) -> NotFound:
    return NotFound(_("Nothing has been extracted in “%(tag)s” yet.") % {"tag": language})


def no_candidate(key: str) -> NotFound:
    return NotFound(_("There is no candidate “%(key)s”.") % {"key": key})


def segment_text(bank: Bank, language: str, text: str) -> list[Unit]:
    """Cut text into units, with each of the bank's terms in force as one."""
    pool = pool_of(language)
    with user_errors():
        return segment(text, get_language(pool), terms_in_force(bank, pool).values_list("text", flat=True))
