"""The candidates that hold a candidate, and those that it holds."""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Ints
from extraction.ngrams import MOST_WORDS


def containing(analysis: Analysis, stems: Ints) -> Ints:
    """The candidates in which these stems stand in a row."""
    table = analysis.candidates.stems
    if not 0 < len(stems) <= MOST_WORDS:
        return np.zeros(0, np.int64)
    rows, columns = np.nonzero(table[:, : MOST_WORDS - len(stems) + 1] == stems[0])
    for step, stem in enumerate(stems[1:], 1):
        follows = table[rows, columns + step] == stem
        rows, columns = rows[follows], columns[follows]
    return np.unique(rows)


def longer(analysis: Analysis, number: int) -> Ints:
    candidates = analysis.candidates
    found = containing(analysis, candidates.stems[number, : candidates.length[number]])
    return found[found != number]


def part_keys(analysis: Analysis, number: int) -> list[str]:
    """The keys of the shorter runs of words inside the candidate."""
    words, key = analysis.components(number), analysis.tokens.language.key
    spans = ((start, end) for start in range(len(words)) for end in range(start + 1, len(words) + 1))
    return list(
        dict.fromkeys(key(" ".join(words[start:end])) for start, end in spans if end - start < len(words))
    )


def shorter(analysis: Analysis, number: int) -> Ints:
    found = analysis.numbers(part_keys(analysis, number))
    return found[found >= 0]
