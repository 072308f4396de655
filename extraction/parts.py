"""The shorter runs of words inside each candidate."""

from dataclasses import dataclass

import numpy as np

from extraction.arrays import Bools, Hashes, Ints
from extraction.candidates import Candidates
from extraction.lexicon import Lexicon
from extraction.ngrams import MOST_WORDS


@dataclass(frozen=True)
class Parts:
    """One row for each proper part: words `start` up to `end` of candidate `owner`."""

    owner: Ints
    start: Ints
    end: Ints
    hash: Hashes

    @classmethod
    def of(cls, candidates: Candidates, lexicon: Lexicon) -> "Parts":
        rows = []
        for start in range(MOST_WORDS):
            owner = np.flatnonzero(candidates.length > start)
            hashes = np.zeros(len(owner), np.uint64)
            for end in range(start + 1, MOST_WORDS + 1):
                inside = candidates.length[owner] >= end + (start == 0)
                owner, hashes = owner[inside], hashes[inside]
                stems = candidates.stems[owner, end - 1]
                hashes = hashes * lexicon.shift[stems] + lexicon.hash[stems]
                bounds = (np.full(len(owner), bound, np.int8) for bound in (start, end))
                rows.append((owner, *bounds, hashes if end > start + 1 else lexicon.lone_hash[stems]))
        return cls(*map(np.concatenate, zip(*rows, strict=True)))

    def joined(self, chosen: Bools, count: int) -> Bools:
        """For each of `count` candidates, which of its splits lie inside one of the chosen parts."""
        inside = np.zeros((count, MOST_WORDS - 1), bool)
        owner, start, end = self.owner[chosen], self.start[chosen], self.end[chosen]
        for split in range(MOST_WORDS - 1):
            inside[owner[(start <= split) & (split + 1 < end)], split] = True
        return inside
