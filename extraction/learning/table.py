"""Named columns of numbers. A name is `group.detail`, and reasons are given group by group."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from extraction.arrays import Floats, Ints, offsets

Columns = dict[str, NDArray[Any]]
GROUPS = (
    *("specific", "frequent", "clustered", "bound", "free", "grammar", "spelling", "other"),
    *("first", "last", "builds", "inside", "decided"),
)
CLIP = 3.0
"""Standardised values are cut off here, so that a corpus unlike any seen before stays within range."""


@dataclass(frozen=True)
class Table:
    names: list[str]
    values: Floats

    @classmethod
    def of(cls, columns: Mapping[str, NDArray[Any]]) -> "Table":
        return cls(list(columns), np.array(list(columns.values()), np.float32).T)

    @classmethod
    def join(cls, *tables: "Table") -> "Table":
        return cls(
            [name for table in tables for name in table.names], np.hstack([table.values for table in tables])
        )

    def __getitem__(self, name: str) -> Floats:
        return self.values[:, self.names.index(name)]

    def grouping(self) -> Floats:
        """The matrix that sums columns by group."""
        groups = [GROUPS.index(name.partition(".")[0]) for name in self.names]
        return np.eye(len(GROUPS), dtype=np.float32)[groups]


def moments(values: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and spread. The spread is padded, so that a near-constant column stays small."""
    return values.mean(0), values.std(0) + 0.05


def standardise(values: Floats, mean: Floats, spread: Floats) -> Floats:
    scaled = values - mean
    scaled /= spread
    return scaled.clip(-CLIP, CLIP, out=scaled)


def means(values: NDArray[Any], sizes: Ints) -> Floats:
    """The mean of each run of rows. No size may be 0."""
    totals = np.add.reduceat(values, offsets(sizes)[:-1], dtype=np.float32)
    return (totals.T / sizes.astype(np.float32)).T


def signed_log(values: Floats) -> Floats:
    return np.sign(values) * np.log1p(np.abs(values))
