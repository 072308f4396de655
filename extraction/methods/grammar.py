"""Filter candidates by the parts of speech of their words (Sui et al., 4.3)."""

from collections import Counter

import numpy as np

from extraction.arrays import Bools, Ints
from extraction.known import Pattern
from extraction.languages import Language
from extraction.lexicon import BITS, tag_mask

MOST_LEARNED = 200
"""The bank's commonest patterns are used, if two terms or more follow them."""


def list_patterns(language: Language, learned: Counter[Pattern]) -> list[Pattern]:
    given = [
        tuple(tag_mask(tuple(word.split("-"))) for word in pattern.split("+"))
        for pattern in language.patterns.split()
    ]
    common = sorted((pattern for pattern in learned if learned[pattern] > 1), key=lambda p: (-learned[p], p))
    return [(BITS["n"] | BITS["vn"],), *given, *common[:MOST_LEARNED]]


def matches_pattern(tags: Ints, lengths: Ints, patterns: list[Pattern]) -> Bools:
    """For rows of tag masks. A word fits its place in a pattern if they share a part of speech."""
    matching = np.zeros(len(tags), bool)
    for length in {len(pattern) for pattern in patterns}:
        rows = np.flatnonzero(lengths == length)
        columns = np.ascontiguousarray(tags[rows, :length].T)
        for pattern in patterns:
            if len(pattern) == length and len(rows):
                matching[rows[(columns & np.array(pattern, np.int32)[:, None]).all(0)]] = True
    return matching


def unit_tags(tags: Ints, joined: Bools) -> Ints:
    """The same rows with each known term as one noun."""
    continues = np.pad(joined, ((0, 0), (1, 0)))
    nouns = np.where(np.pad(joined, ((0, 0), (0, 1))), BITS["n"], tags)
    return np.take_along_axis(nouns, np.argsort(continues, axis=1, kind="stable"), axis=1)
