"""Filter candidates by the parts of speech of their words (Sui et al., 4.3)."""

from collections import Counter

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, Ints
from extraction.known import Pattern
from extraction.lexicon import BITS, tag_mask

MOST_LEARNED = 200
"""The bank's commonest patterns are used, if two terms or more follow them."""


def matches_pattern(analysis: Analysis, tags: Ints, learned: Counter[Pattern]) -> Bools:
    """A word fits its place in a pattern if they have a part of speech in common. `tags` is by stem."""
    candidates = analysis.candidates
    given = [
        tuple(tag_mask(tuple(word.split("-"))) for word in pattern.split("+"))
        for pattern in analysis.tokens.language.patterns.split()
    ]
    common = sorted(
        (pattern for pattern, count in learned.items() if count > 1), key=lambda p: (-learned[p], p)
    )
    patterns = [(BITS["n"] | BITS["vn"],), *given, *common[:MOST_LEARNED]]
    matching = np.zeros(len(candidates), bool)
    for length in {len(pattern) for pattern in patterns}:
        rows = np.flatnonzero(candidates.length == length)
        columns = tags[candidates.stems[rows, :length].T]
        for pattern in patterns:
            if len(pattern) == length and len(rows):
                matching[rows[(columns & np.array(pattern, np.int32)[:, None]).all(0)]] = True
    return matching
