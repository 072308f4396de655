"""How often each component stands first, in the middle or last in a bank's terms (Sui et al., 3.2.1)."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from extraction.languages import Language


class Positions(NamedTuple):
    first: int
    middle: int
    last: int


def count_positions(terms: Iterable[str], language: Language) -> dict[str, Positions]:
    """Count over the terms of two or more components. The counts of two lists add up to those of both."""
    counts: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for term in terms:
        components = language.components(term)
        if len(components) > 1:
            counts[components[0]][0] += 1
            for component in components[1:-1]:
                counts[component][1] += 1
            counts[components[-1]][2] += 1
    return {component: Positions(*row) for component, row in counts.items()}
