"""What has changed in the documents since earlier cycles, and calls for a decision."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

import numpy as np

from extraction.arrays import Ints
from extraction.formulas import keyness
from extraction.trends import FEWEST_DOCUMENTS, Usage, compare
from termbank.accounts.models import Bank
from termbank.bank.selectors import terms_in_force
from termbank.cycles.tallies import Year, years_of
from termbank.formats.records import ADMITTED, DEPRECATED, PREFERRED
from termbank.review.evidence import Context, quote
from termbank.review.models import Decision, Verdict
from termbank.review.selectors import Queue, decisions, no_queue, queue

CONSIDERED = 3000
"""Of the best pending candidates."""
LIKELY = 0.25
"""The least learned score. Below it, what rises is mostly the fragments of what does."""
SHARPLY = 3
"""How many times commoner a rejected term must have become."""
FADED = 4
"""How many times rarer a term must have become."""
OUTNUMBERS = 3.84
"""The keyness, at p = .05, by which a synonym must outnumber the preferred term."""


class Point(NamedTuple):
    cycle: str
    occurrences: int
    per_million: float


@dataclass(frozen=True, slots=True)
class Item:
    kind: str  # new, rising, returning, fading or overtaking
    term: str
    key: str
    keyness: float
    trend: list[Point]
    concept: UUID | None = None
    rejection: Decision | None = None
    acceptability: str = ""
    preferred: "Item | None" = None  # the term that a synonym has overtaken

    @property
    def actions(self) -> tuple[str, ...]:
        """What `cycles.acting.act` can do about it."""
        if self.kind == "fading":
            return ("deprecate",) if self.acceptability == ADMITTED else ("retire",)
        return ("prefer",) if self.kind == "overtaking" else ("accept", "reject")


@dataclass(frozen=True)
class Agenda:
    queue: Queue
    years: list[Year]
    items: list[Item] = field(default_factory=list)

    def of_kinds(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.kind in kinds]

    def contexts(self, item: Item, limit: int = 3) -> list[Context]:
        """From the latest cycle that uses the term."""
        used = [year for year, point in zip(self.years, item.trend, strict=True) if point.occurrences]
        return quote(used[-1].document_ids, used[-1].tally.occurrences(item.key, limit)[1]) if used else []


class _Term(NamedTuple):
    concept: UUID
    text: str
    key: str
    acceptability: str


def agenda(bank: Bank, language: str) -> Agenda:
    """The latest extraction's cycle against those before it. With none before, there are no items."""
    found = queue(bank, language)
    if found is None:
        raise no_queue(language)
    years, run = years_of(found.run), found.run
    if len(years) < 2:
        return Agenda(found, years)
    likely = found.order[:CONSIDERED]
    likely = likely[found.ranking.score[likely] >= LIKELY] if run.method == "learned" else likely
    pending = {found.analysis.keys[number]: found.analysis.terms[number] for number in likely.tolist()}
    rejections = list(decisions(bank, run.pool, Verdict.REJECTED).filter(decided_at__lt=run.cycle.opened_at))
    rows = terms_in_force(bank, run.pool).exclude(key="").order_by("concept_id", "order")
    terms = list(map(_Term._make, rows.values_list("concept_id", "text", "key", "acceptability")))
    counts = _Counts(years, [*pending, *(item.key for item in rejections), *(term.key for term in terms)])
    items = [
        *_rising(counts, pending),
        *_returning(counts, rejections),
        *_fading(counts, terms),
        *_overtaking(counts, terms),
    ]
    return Agenda(found, years, sorted(items, key=lambda item: -abs(item.keyness)))


class _Counts:
    def __init__(self, years: list[Year], keys: list[str]) -> None:
        self._years = years
        self.row = {key: row for row, key in enumerate(dict.fromkeys(keys))}
        by_passage = sum(len(year.document_ids) for year in years) < FEWEST_DOCUMENTS
        usages = [year.tally.usage(list(self.row), by_passage) for year in years]
        self._totals = np.array([usage.totals for usage in usages])
        self.shifts = compare(usages[-1], Usage.join(usages[:-1]))
        self.now, self.before = self._totals[-1], self._totals[:-1].sum(0)
        sizes = [year.tally.tokens.total for year in years]
        self.growth = (self.now + 0.1) / (self.before + 0.1) * sum(sizes[:-1]) / sizes[-1]

    def describe(self, term: str, key: str) -> tuple[str, str, float, list[Point]]:
        row = self.row[key]
        trend = [
            Point(year.name, count, count / max(year.tally.tokens.total, 1) * 1e6)
            for year, count in zip(self._years, self._totals[:, row].tolist(), strict=True)
        ]
        return term, key, float(self.shifts.keyness[row]), trend


def _rising(counts: _Counts, pending: dict[str, str]) -> Iterator[Item]:
    for key, term in pending.items():
        if counts.shifts.rising[row := counts.row[key]]:
            yield Item("rising" if counts.before[row] else "new", *counts.describe(term, key))


def _returning(counts: _Counts, rejections: list[Decision]) -> Iterator[Item]:
    for decision in rejections:
        if counts.shifts.rising[row := counts.row[decision.key]] and counts.growth[row] >= SHARPLY:
            yield Item("returning", *counts.describe(decision.spelling, decision.key), rejection=decision)


def _fading(counts: _Counts, terms: list[_Term]) -> Iterator[Item]:
    """That a deprecated term fades is as it should be, and an entry lives on while any of its terms does."""
    faded = counts.shifts.falling & (counts.growth <= 1 / FADED)
    alive = {term.concept for term in terms if counts.now[row := counts.row[term.key]] and not faded[row]}
    for term in dict.fromkeys(terms):
        matters = term.acceptability == ADMITTED or (
            term.acceptability != DEPRECATED and term.concept not in alive
        )
        if matters and faded[counts.row[term.key]]:
            yield Item(
                "fading",
                *counts.describe(term.text, term.key),
                term.concept,
                acceptability=term.acceptability,
            )


def _overtaking(counts: _Counts, terms: list[_Term]) -> Iterator[Item]:
    preferred: defaultdict[UUID, list[_Term]] = defaultdict(list)
    for term in terms:
        if term.acceptability == PREFERRED:
            preferred[term.concept].append(term)
    for term in dict.fromkeys(terms):
        if term.acceptability == PREFERRED or term.concept not in preferred:
            continue
        leader = max(preferred[term.concept], key=lambda other: counts.now[counts.row[other.key]])
        now, before = (
            _apart(column, counts.row, term.key, leader.key) for column in (counts.now, counts.before)
        )
        # Both are counted in the same texts, so the corpora's sizes do not enter.
        if now[0] > now[1] and before[0] <= before[1] and keyness(now[0], now[1], 1, 1) >= OUTNUMBERS:
            overtaken = Item("overtaken", *counts.describe(leader.text, leader.key), term.concept)
            yield Item("overtaking", *counts.describe(term.text, term.key), term.concept, preferred=overtaken)


def _apart(column: Ints, row: dict[str, int], one: str, other: str) -> tuple[int, int]:
    """Two terms' counts, without the occurrences of either inside the other."""
    first, second = int(column[row[one]]), int(column[row[other]])
    return max(first - second * (one in other), 0), max(second - first * (other in one), 0)
