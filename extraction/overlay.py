"""Known terms laid over the corpus, and what that does to each candidate.

The tokens are never merged. So a known term does not hide a good candidate that overlaps it, and nothing
measured here for a candidate depends on whether that candidate is itself known.
"""

from dataclasses import dataclass

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats, owners, spread_sample
from extraction.hashing import HashSet, hash_strings
from extraction.matching import Matcher, Matches

SAMPLE = 64
"""Shares are measured on at most this many occurrences of a candidate."""


@dataclass(frozen=True)
class Cover:
    nested: Floats
    """The share of each candidate's occurrences that lie inside a longer known term."""
    crossed: Floats
    """The share that begin or end in the middle of one."""

    @property
    def free(self) -> Floats:
        return 1 - self.nested - self.crossed


class Overlay:
    def __init__(self, analysis: Analysis) -> None:
        candidates = analysis.candidates
        self._matcher = Matcher(analysis.tokens)
        self._keys: set[str] = set()
        self._matches = Matches.none()
        self._sampled, sample = spread_sample(candidates.frequency, SAMPLE)
        self._latest = Cover(np.zeros(len(candidates)), np.zeros(len(candidates)))
        self._owner = owners(self._sampled)
        self._starts, self._lengths = candidates.starts[sample], candidates.lengths[sample]

    def update(self, keys: set[str]) -> Cover:
        """Lay these terms over the corpus. Only terms that are new since the last call are searched for."""
        if removed := self._keys - keys:
            gone = HashSet(hash_strings(list(removed)).value)
            self._matches = self._matches.select(~gone.contains(self._matches.hash))
        if added := keys - self._keys:
            found = self._matcher.find(added)
            self._matches = Matches.join([self._matches, found.select(found.length > 1)])
        if removed or added:
            self._keys, self._latest = set(keys), self._cover()
        return self._latest

    def _cover(self) -> Cover:
        matches = self._matches
        # For each token, how far the known terms reach that begin at it, and those that began before it.
        opens = np.zeros(len(self._matcher.tokens), np.int8)
        continues = np.zeros_like(opens)
        np.maximum.at(opens, matches.start, matches.length)
        starts = np.flatnonzero(opens)
        lengths, step = opens[starts], 1
        while len(starts):
            continues[starts + step] = np.maximum(continues[starts + step], lengths - step)
            step += 1
            starts, lengths = starts[lengths > step], lengths[lengths > step]
        before = continues[self._starts]
        nested = (before >= self._lengths) | (opens[self._starts] > self._lengths)
        crossed = ~nested & ((before > 0) | (continues[self._starts + self._lengths] > 0))
        size = len(self._sampled)
        return Cover(
            *(np.bincount(self._owner[rows], minlength=size) / self._sampled for rows in (nested, crossed))
        )
