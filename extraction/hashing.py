"""Keys as 64-bit numbers, so that spans of tokens are compared without building strings.

The hash is a polynomial in the characters, so `hash(a + b) == hash(a) * shift(b) + hash(b)`: a span has the
hash of its key however the text was cut.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from extraction.arrays import Bools, Hashes, Ints, offsets, ranges

BASE = np.uint64(0x9E3779B97F4A7C15)


class Hashed(NamedTuple):
    value: Hashes
    shift: Hashes


def code_points(strings: Sequence[str]) -> Ints:
    return np.frombuffer("".join(strings).encode("utf-32-le", "surrogatepass"), np.uint32)


def hash_beginnings(strings: Sequence[str]) -> Hashes:
    """The hashes of every string's proper prefixes, in no particular order."""
    sizes, codes = np.fromiter(map(len, strings), np.int64, len(strings)), code_points(strings)
    places, left = offsets(sizes)[:-1], sizes
    found = [hashes := np.zeros(len(strings), np.uint64)]
    while (going := left > 1).any():
        hashes = hashes[going] * BASE + codes[places[going]].astype(np.uint64)
        places, left = places[going] + 1, left[going] - 1
        found.append(hashes)
    return np.concatenate(found)[len(strings) :]


def hash_strings(strings: Sequence[str]) -> Hashed:
    sizes = np.fromiter(map(len, strings), np.int64, len(strings))
    codes = code_points(strings)
    powers = BASE ** np.arange(sizes.max(initial=0) + 1, dtype=np.uint64)
    following = np.repeat(sizes - 1, sizes) - ranges(np.zeros_like(sizes), sizes)
    totals = np.concatenate((np.zeros(1, np.uint64), np.cumsum(codes * powers[following])))
    return Hashed(np.diff(totals[offsets(sizes)]), powers[sizes])


class HashSet:
    """A set of hashes that is asked about millions at a time, most of which are absent."""

    def __init__(self, hashes: Hashes) -> None:
        self._order = np.argsort(hashes, kind="stable")
        self._sorted = hashes[self._order]
        self._bits = min(len(hashes).bit_length() + 6, 25)
        self._filter = np.zeros(1 << self._bits, bool)
        self._filter[self._slots(hashes)] = True

    def may_contain(self, hashes: Hashes) -> Bools:
        """True for every member and for about one in a hundred others."""
        return self._filter[self._slots(hashes)]

    def index(self, hashes: Hashes) -> Ints:
        """Each hash's first place in the array that the set was made from, or -1."""
        result = np.full(len(hashes), -1, np.int32)
        likely = np.flatnonzero(self.may_contain(hashes))
        places = np.searchsorted(self._sorted, hashes[likely]).clip(max=len(self._sorted) - 1)
        found = self._sorted[places] == hashes[likely]
        result[likely[found]] = self._order[places[found]]
        return result

    def contains(self, hashes: Hashes) -> Bools:
        return self.index(hashes) >= 0

    def _slots(self, hashes: Hashes) -> Ints:
        return ((hashes * BASE) >> np.uint64(64 - self._bits)).view(np.int64)
