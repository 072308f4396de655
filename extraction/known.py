"""What the bank and the decisions say about one corpus, as arrays."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, Ints
from extraction.hashing import HashSet, hash_strings
from extraction.knowledge import Knowledge
from extraction.lexicon import tag_mask
from extraction.overlay import Cover, Overlay
from extraction.parts import Parts
from extraction.positions import count_positions

Pattern = tuple[int, ...]
"""A mask of the possible parts of speech for each word."""


@dataclass(frozen=True)
class Known:
    positions: Ints
    """First, middle and last counts for each stem."""
    times: Ints
    """How many of the counted terms each candidate is."""
    patterns: Counter[Pattern]
    cover: Cover
    known_parts: Bools
    """Which rows of `Parts` are known terms."""
    joined: Bools
    """Which splits of each candidate lie inside a known term."""
    units: Ints
    settled: Bools
    """Candidates that are known or rejected."""


class KnownTerms:
    """Follows a changing bank. Each update redoes only the terms that changed, and equals a rebuild."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.parts = Parts.of(analysis.candidates, analysis.tokens.lexicon)
        self._overlay = Overlay(analysis)
        self._counted: Counter[str] = Counter()
        self._positions = np.zeros((len(analysis.tokens.lexicon.stems), 3), np.int32)
        self._times = np.zeros(len(analysis), np.int32)
        self._patterns: Counter[Pattern] = Counter()

    def update(self, knowledge: Knowledge) -> Known:
        analysis = self.analysis
        counted = Counter([*knowledge.terms, *knowledge.accepted])
        changed = {term for term, _ in counted.items() ^ self._counted.items()}
        for sign, more, fewer in ((+1, counted, self._counted), (-1, self._counted, counted)):
            self._count([term for term in changed for _ in range(more[term] - fewer[term])], sign)
        self._counted = counted

        keys = set(self.keys([*counted, *knowledge.deprecated])) - {""}
        known = HashSet(hash_strings(list(keys)).value)
        settled = known.contains(analysis.candidates.hash)
        rejected = analysis.numbers(self.keys(knowledge.rejected))
        settled[rejected[rejected >= 0]] = True
        known_parts = known.contains(self.parts.hash)
        joined = self.parts.joined(known_parts, len(analysis))
        return Known(
            positions=self._positions.copy(),
            times=self._times.copy(),
            patterns=+self._patterns,
            cover=self._overlay.update(keys),
            known_parts=known_parts,
            joined=joined,
            units=analysis.candidates.length - joined.sum(1),
            settled=settled,
        )

    def keys(self, terms: Iterable[str]) -> list[str]:
        return list(map(self.analysis.tokens.language.key, terms))

    def _count(self, terms: list[str], sign: int) -> None:
        language = self.analysis.tokens.language
        counts = count_positions(terms, language)
        stems = self.analysis.tokens.lexicon.numbers(counts)
        rows = np.array(list(counts.values()), np.int64).reshape(-1, 3)
        self._positions[stems[stems >= 0]] += sign * rows[stems >= 0]
        numbers = self.analysis.numbers(self.keys(terms))
        np.add.at(self._times, numbers[numbers >= 0], sign)
        masks = {component: tag_mask(language.tags(component)) for component in counts}
        several = (components for components in map(language.components, terms) if len(components) > 1)
        patterns = Counter(tuple(map(masks.__getitem__, components)) for components in several)
        (self._patterns.update if sign > 0 else self._patterns.subtract)(patterns)
