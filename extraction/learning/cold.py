"""The cold model: a network of one hidden layer that scores a candidate from its features alone."""

from dataclasses import dataclass, fields
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from extraction.arrays import Floats
from extraction.errors import ExtractionError
from extraction.learning.table import Columns, Table, standardise

SHIPPED = Path(__file__).with_name("cold_model.npz")
CHUNK = 2048
"""Rows at a time, so that they stay in the processor's cache."""


@dataclass(frozen=True)
class ColdModel:
    names: NDArray[np.str_]
    mean: Floats
    spread: Floats
    hidden_weights: Floats
    hidden_bias: Floats
    weights: Floats
    bias: Floats

    @classmethod
    def load(cls, path: Path) -> "ColdModel":
        try:
            with np.load(path) as arrays:
                return cls(*(arrays[field.name] for field in fields(cls)))
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise ExtractionError(f"{path} is not a Termbank model.") from error

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **vars(self))

    def score(self, table: Table) -> tuple[Floats, Floats]:
        """Each candidate's log-odds, and what each group of features adds (gradient times input)."""
        if table.names != self.names.tolist():
            raise ExtractionError("The model was fitted for another version of Termbank. Fit it again.")
        grouping, gradients = table.grouping(), (self.hidden_weights * self.weights).T
        odds = np.zeros(len(table.values), np.float32)
        effects = np.zeros((len(odds), grouping.shape[1]), np.float32)
        for start in range(0, len(odds), CHUNK):
            rows = slice(start, start + CHUNK)
            inputs = standardise(table.values[rows], self.mean, self.spread)
            hidden = np.maximum(inputs @ self.hidden_weights + self.hidden_bias, 0)
            odds[rows] = hidden @ self.weights + self.bias
            effects[rows] = (hidden > 0).astype(np.float32) @ gradients * inputs @ grouping
        for name, added in _preferences(table).items():
            odds += added
            effects += np.outer(added - added.mean(), grouping[table.names.index(name)])
        return odds, effects


def _preferences(table: Table) -> Columns:
    """The training lists also hold verbs, adjectives and names. A term bank wants recurring noun phrases."""
    return {
        "grammar.headed": 0.3 * np.log(table["grammar.headed"] + 0.05) * table["other.spaced"],
        "spelling.last_capital": -0.4 * table["spelling.last_capital"],
        "frequent.rate": 0.08 * table["frequent.rate"],
    }
