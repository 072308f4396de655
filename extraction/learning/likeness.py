"""How much a candidate's characters are like those of the bank's terms, however either was cut."""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, Hashes, Ints, offsets, owners, ranges
from extraction.hashing import BASE, HashSet, code_points, hash_beginnings, hash_strings
from extraction.learning.table import Columns, means


def likeness_features(analysis: Analysis, keys: list[str], known: Bools) -> Columns:
    """`keys` are the bank's, each once. A candidate that is `known` does not count itself."""
    columns: Columns = {}
    for size in (4, 6) if analysis.tokens.language.spaced else (1, 2, 3):
        (ours, sizes), (theirs, _) = _ngrams(analysis.keys, size), _ngrams(keys, size)
        bounds = offsets(sizes)
        in_bank = (_count(ours, theirs) - np.repeat(known, sizes)).clip(0)
        expected = _count(ours, ours) * len(keys) / len(analysis)
        for name, values in (
            ("count", np.log1p(in_bank)),
            ("lift", np.log((in_bank + 0.3) / (expected + 0.3))),
        ):
            columns[f"first.{name}_{size}"] = values[bounds[:-1]]
            columns[f"last.{name}_{size}"] = values[bounds[1:] - 1]
            columns[f"builds.mean_{name}_{size}"] = means(values, sizes)
            columns[f"builds.min_{name}_{size}"] = np.minimum.reduceat(values, bounds[:-1])
            columns[f"builds.max_{name}_{size}"] = np.maximum.reduceat(values, bounds[:-1])
    for side, step in (("first", 1), ("last", -1)):
        edges = hash_beginnings([key[::step] for key in keys])
        whole = hash_strings([key[::step] for key in analysis.keys]).value
        columns[f"builds.{side}_in_longer"] = np.log1p(_count(whole, edges))
    return columns


def _ngrams(keys: list[str], size: int) -> tuple[Hashes, Ints]:
    """The character n-grams of all keys in order, and how many each key has. Its ends count as characters."""
    marked = [f" {key} ".ljust(size) for key in keys] if size > 1 else keys
    lengths = np.fromiter(map(len, marked), np.int64, len(marked))
    codes = code_points(marked)
    sizes = lengths - size + 1
    starts = ranges(offsets(lengths)[:-1], sizes)
    hashes = np.zeros(len(starts), np.uint64)
    for step in range(size):
        hashes = hashes * BASE + codes[starts + step].astype(np.uint64)
    # A repeat within one key is told apart from its first, or a known term would count itself after all.
    _, firsts = np.unique(hashes * BASE + owners(sizes).astype(np.uint64), return_index=True)
    repeated = np.ones(len(hashes), np.uint64)
    repeated[firsts] = 0
    return hashes + repeated, sizes


def _count(wanted: Hashes, among: Hashes) -> Ints:
    distinct, counts = np.unique(among, return_counts=True)
    return np.append(counts, 0)[HashSet(distinct).index(wanted)]
