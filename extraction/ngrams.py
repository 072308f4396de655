"""Count runs of words level by level: a run can be frequent only if both its shorter runs are."""

from dataclasses import dataclass

import numpy as np

from extraction.arrays import Ints, runs, sort_with_order
from extraction.languages import Role
from extraction.tokens import Tokens

MOST_UNITS = 6
MOST_WORDS = 9
"""A known term is one unit, so a candidate built on one may have more words than `MOST_UNITS`."""
INSIDE_TERMS = (Role.CONTENT, Role.NUMBER, Role.LINK, Role.ARTICLE)


@dataclass(frozen=True)
class Level:
    """The distinct runs of one length."""

    count: Ints
    places: Ints
    """The first token of every occurrence, grouped by run."""
    prefix: Ints
    """The run without its last word, by its number one level down."""
    suffix: Ints
    """The run without its first word."""


def count_ngrams(tokens: Tokens, floor: int) -> list[Level]:
    """Runs that occur `floor` times or more. Level 0 holds the single words."""
    usable = np.isin(tokens.lexicon.role, INSIDE_TERMS) & (tokens.counts >= floor)
    places = np.flatnonzero(usable[tokens.stem]).astype(np.int32)
    keys, width = tokens.stem[places], len(usable)
    levels: list[Level] = []
    while len(levels) < MOST_WORDS and len(places):
        keys, order = sort_with_order(keys)
        starts, counts = runs(keys)
        frequent = counts >= (floor if len(levels) < MOST_UNITS else max(floor, 2))
        order = order[np.repeat(frequent, counts)]
        counts, distinct = counts[frequent], keys[starts[frequent]]
        levels.append(Level(counts, places[order], distinct // width, distinct % width))

        numbers = np.full(len(places), -1, np.int32)
        numbers[order] = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
        pairs = np.flatnonzero((numbers[:-1] >= 0) & (numbers[1:] >= 0) & (np.diff(places) == 1))
        width = len(counts)
        places, keys = places[pairs], numbers[pairs].astype(np.int64) * width + numbers[pairs + 1]
    return levels


def split_counts(levels: list[Level], level: int, numbers: Ints) -> tuple[Ints, Ints]:
    """How often the left and the right part of these runs occur, for a split after word 0, 1, 2, ..."""
    left = np.zeros((len(numbers), MOST_WORDS - 1), np.int32)
    right = np.zeros_like(left)
    prefix = suffix = numbers
    for shorter in range(level - 1, -1, -1):
        prefix, suffix = levels[shorter + 1].prefix[prefix], levels[shorter + 1].suffix[suffix]
        left[:, shorter] = levels[shorter].count[prefix]
        right[:, level - 1 - shorter] = levels[shorter].count[suffix]
    return left, right
