"""What an editor needs in order to judge one candidate."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from math import prod

import numpy as np
from django.db.models import Q

from extraction import relatives
from extraction.arrays import Ints
from extraction.definitions import find_definitions
from extraction.formulas import position_probability, smoothed_position_probability
from extraction.languages import get_language
from extraction.methods.position import PRIOR, word_positions
from termbank.bank.models import Component, Term
from termbank.bank.selectors import component_counts, terms_in_force
from termbank.corpus.models import Document
from termbank.corpus.texts import text_of
from termbank.review.selectors import Candidate, Queue, no_candidate

WIDTH = 80
MOST_RELATED = 6


@dataclass(frozen=True, slots=True)
class Context:
    """One occurrence with the text on each side. `start` and `end` are offsets into the document."""

    document: Document
    page: int | None
    paragraph: int
    start: int
    end: int
    before: str
    match: str
    after: str

    @property
    def first(self) -> int:
        """Where `before` begins; for a definition, where its sentence does."""
        return self.start - len(self.before)

    @property
    def last(self) -> int:
        return self.end + len(self.after)


@dataclass(frozen=True, slots=True)
class Factor:
    """One word's part in the position score. `position` is 0, 1 or 2 for first, middle or last."""

    component: Component
    position: int
    occurrences: int
    raw: float
    smoothed: float


@dataclass(frozen=True, slots=True)
class Evidence:
    candidate: Candidate
    definitions: list[Context]
    contexts: list[Context]
    factors: list[Factor]
    confidence: float
    longer: list[Candidate]
    shorter: list[Candidate]
    similar: list[Term]

    @property
    def other_spellings(self) -> list[str]:
        """The variants that differ by more than capitals."""
        distinct = {text.lower(): text for text in reversed([self.candidate.term, *self.candidate.variants])}
        return [text for text in self.candidate.variants if distinct[text.lower()] == text]

    @property
    def weight(self) -> float:
        return float(prod(factor.smoothed for factor in self.factors) ** (1 / len(self.factors)))

    @property
    def weighted_confidence(self) -> float:
        return self.confidence * self.weight


def evidence_of(queue: Queue, key: str, limit: int = 6) -> Evidence:
    analysis = queue.analysis
    number = analysis.find(key)
    if number is None:
        raise no_candidate(key)
    candidate = queue.candidate(number)
    sentences = [
        (d.document, d.term_start, d.term_end, d.start, d.end) for d in find_definitions(analysis, number)
    ]
    quoted = quote(queue.run.document_ids, [*sentences, *analysis.occurrences(number, limit)])
    return Evidence(
        candidate=candidate,
        definitions=quoted[: len(sentences)],
        contexts=quoted[len(sentences) :],
        factors=_factors(queue, number),
        confidence=float(queue.ranking.confidence[number]),
        longer=_best_pending(queue, relatives.longer(analysis, number)),
        shorter=_best_pending(queue, relatives.shorter(analysis, number)),
        similar=_similar(queue, candidate, relatives.part_keys(analysis, number)),
    )


def quote(document_ids: Sequence[int], places: Sequence[tuple[int, ...]]) -> list[Context]:
    """A place is an index into `document_ids`, a start and an end, and perhaps the quotation's own."""
    documents = Document.objects.in_bulk({document_ids[place[0]] for place in places})
    texts = {pk: text_of(document) for pk, document in documents.items()}
    found = []
    for index, start, end, *bounds in places:
        document = documents[document_ids[index]]
        text = texts[document.pk]
        first, last = bounds or (max(0, start - WIDTH), end + WIDTH)
        before, after = text.text[first:start].rpartition("\n\n")[2], text.text[end:last].partition("\n\n")[0]
        cited = text.page_at(start), text.paragraph_at(start)
        found.append(Context(document, *cited, start, end, before, text.text[start:end], after))
    return found


def _factors(queue: Queue, number: int) -> list[Factor]:
    analysis, run = queue.analysis, queue.run
    components = component_counts(run.bank, run.pool, analysis.components(number))
    counts = [(item.first, item.middle, item.last) for item in components]
    occurrences = analysis.tokens.counts[analysis.candidates.stems[number, : len(counts)]]
    raw, smoothed = (
        position_probability(counts, occurrences),
        smoothed_position_probability(counts, occurrences, PRIOR),
    )
    places = word_positions(np.array([len(counts)]))[0].tolist()
    return [
        Factor(item, place, int(occurrences[row]), float(raw[row, place]), float(smoothed[row, place]))
        for row, (item, place) in enumerate(zip(components, places, strict=False))
    ]


def _best_pending(queue: Queue, numbers: Ints) -> list[Candidate]:
    pending = numbers[queue.ranks[numbers] > 0]
    return [
        queue.candidate(number) for number in pending[queue.ranks[pending].argsort()][:MOST_RELATED].tolist()
    ]


def _similar(queue: Queue, candidate: Candidate, parts: list[str]) -> list[Term]:
    """Terms that the text gives as the same thing, then those that share most of its spelling."""
    run, key = queue.run, candidate.key
    glosses = {
        Q(pool=pool, key=get_language(pool).key(text))
        for text in (candidate.equivalent, candidate.abbreviation, candidate.long_form)
        for pool in (run.pool, "en")
        if text
    }
    same = [
        term for gloss in sorted(glosses, key=str) for term in run.bank.terms.filter(gloss, in_force=True)[:2]
    ]
    most = max(round(len(key) * 0.6), 2)
    # Keys alone are found in the index, without reading every term's row.
    keys = run.bank.terms.filter(Q(key__startswith=key[:most]) | Q(key__endswith=key[-most:]), pool=run.pool)
    near = terms_in_force(run.bank, run.pool).filter(
        key__in=[*parts, *keys.values_list("key", flat=True)[:100]]
    )
    alike = sorted(near, key=lambda term: -SequenceMatcher(None, key, term.key).ratio())
    one_each = {term.concept_id: term for term in reversed([*same, *alike])}
    return [term for term in [*same, *alike] if one_each[term.concept_id] is term][:MOST_RELATED]
