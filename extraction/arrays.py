"""Array types and the few numpy idioms that several modules share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Hashes = NDArray[np.uint64]

_DIGIT = 18


def offsets(sizes: Ints) -> Ints:
    """Where each group begins when groups of these sizes lie end to end, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(sizes, dtype=np.int64)))


def owners(sizes: Ints) -> Ints:
    """The group of each item: sizes 2, 0, 1 give 0, 0, 2."""
    return np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """The ranges [start, start + size), end to end."""
    return np.repeat(starts - offsets(sizes)[:-1], sizes) + np.arange(sizes.sum())


def spread_sample(sizes: Ints, most: int) -> tuple[Ints, Ints]:
    """Up to `most` evenly spaced items of each group: how many each gives, and their indices."""
    taken = np.minimum(sizes, most)
    steps = ranges(np.zeros(len(sizes), np.int64), taken)
    return taken, np.repeat(offsets(sizes)[:-1], taken) + steps * np.repeat(sizes, taken) // np.repeat(
        taken, taken
    )


def runs(ordered: NDArray[Any]) -> tuple[Ints, Ints]:
    """The start and size of each run of equal values."""
    changes = np.ones(len(ordered), bool)
    changes[1:] = ordered[1:] != ordered[:-1]
    starts = np.flatnonzero(changes)
    return starts, np.diff(starts, append=len(ordered))


def sort_with_order(keys: Ints) -> tuple[Ints, Ints]:
    """Non-negative keys sorted, and the stable order that sorts them."""
    if len(keys) < 1 << 19:
        order = np.argsort(keys, kind="stable")
        return keys[order], order
    from scipy.sparse import csr_array

    # A radix sort, several times faster at this size: transposing a sparse matrix is a counting sort.
    order = np.arange(len(keys), dtype=np.int32)
    rows = np.arange(len(keys) + 1, dtype=np.int32)
    for shift in range(0, int(keys.max()).bit_length(), _DIGIT):
        digits = ((keys >> shift) & ((1 << _DIGIT) - 1)).astype(np.int32)
        moved = csr_array((keys, digits, rows), (len(keys), 1 << _DIGIT)).tocsc()
        keys, order = moved.data, order[moved.indices]
    return keys, order
