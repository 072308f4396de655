"""Learn from decisions: a linear correction to the score that a candidate had before any were made."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, diags
from scipy.special import expit

from extraction.arrays import Floats, Ints

SHAPE = 0.08
SLOPE = 0.3
LEVEL = 1.5
WORDING = 1.0
"""How large each kind of weight is expected to be: the spread of its prior."""

LESSONS = {"fragment": (1, 0), "off-topic": (0, 1), "duplicate": (0, 0)}
"""Whether a rejection tells against the candidate's shape, and against its words. By default, both."""


class Decided(NamedTuple):
    numbers: Ints
    accepted: Floats
    """1 or 0."""
    lessons: Floats


def learn_from_decisions(base: Floats, shape: Floats, wording: csr_matrix, decided: Decided) -> Floats:
    """What to add to each candidate's log-odds: logistic regression with `base` as its offset."""
    rows = decided.numbers
    by_shape, by_wording = decided.lessons.T
    centre = shape[rows].mean(0)
    level = np.column_stack((np.full(len(base), LEVEL), SLOPE * (base - base[rows].mean())))
    dense = np.hstack((level[rows], SHAPE * (shape[rows] - centre) * by_shape[:, None]))
    sparse = (diags(WORDING * by_wording) @ wording[rows]).tocsr()
    used = np.unique(sparse.indices)
    sparse, split = sparse[:, used], dense.shape[1]

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = base[rows] + dense @ weights[:split] + sparse @ weights[split:]
        errors = expit(odds) - decided.accepted
        value = np.sum(np.logaddexp(0, odds) - decided.accepted * odds) + weights @ weights / 2
        return value, np.concatenate((errors @ dense, errors @ sparse)) + weights

    weights = minimize(loss, np.zeros(split + len(used)), jac=True, method="CG", options={"gtol": 0.02}).x
    of_shape = (SHAPE * weights[2:split]).astype(np.float32)
    of_wording = np.zeros(wording.shape[1], np.float32)
    of_wording[used] = WORDING * weights[split:]
    return level @ weights[:2] + shape @ of_shape - centre @ of_shape + wording @ of_wording
