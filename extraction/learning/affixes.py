"""How many of the bank's terms begin or end as a candidate does, however either was cut."""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, Hashes, Ints
from extraction.hashing import HashSet, hash_strings
from extraction.learning.table import Columns


def affix_features(analysis: Analysis, keys: list[str], known: Bools) -> Columns:
    """`keys` are the bank's, each once. A candidate that is `known` does not count itself."""
    sizes = (3, 5) if analysis.tokens.language.spaced else (1, 2, 3)
    columns: Columns = {}
    for side, step in (("first", 1), ("last", -1)):
        ours, theirs = ([key[::step] for key in group] for group in (analysis.keys, keys))
        for size in sizes:
            counts = _count(*(hash_strings([key[:size] for key in group]).value for group in (ours, theirs)))
            columns[f"{side}.shares_{size}"] = np.log1p((counts - known).clip(0))
        longer = hash_strings([key[:end] for key in theirs for end in range(1, len(key))]).value
        columns[f"builds.{side}_in_longer"] = np.log1p(_count(hash_strings(ours).value, longer))
    return columns


def _count(wanted: Hashes, among: Hashes) -> Ints:
    distinct, counts = np.unique(among, return_counts=True)
    return np.append(counts, 0)[HashSet(distinct).index(wanted)]
