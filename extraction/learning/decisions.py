"""Learn from decisions: a linear correction to the score that a candidate had before any were made."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, diags
from scipy.special import expit

from extraction.arrays import Floats, Ints

SHAPE = 0.14
SLOPE = 0.3
LEVEL = 1.5
WORDING = 0.8
"""How large each kind of weight is expected to be: the spread of its prior."""


def learn_from_decisions(base: Floats, shape: Sequence[Floats], wording: csr_matrix, decided: Ints) -> Floats:
    """What to add to each candidate's log-odds: logistic regression with `base` as its offset.

    Each row of `decided` holds a candidate's number, then 1 or 0 for whether it was accepted, whether its
    shape is to be learned from, and whether its wording is. `shape` comes in blocks, to spare a copy.
    """
    rows, accepted, by_shape, by_wording = decided.T
    seen = np.hstack([block[rows] for block in shape])
    centre = seen.mean(0)
    level = np.column_stack((np.full(len(base), LEVEL), SLOPE * (base - base[rows].mean())))
    dense = np.hstack((level[rows], SHAPE * (seen - centre) * by_shape[:, None]))
    sparse = (diags(WORDING * by_wording) @ wording[rows]).tocsr()
    used = np.unique(sparse.indices)
    sparse, split = sparse[:, used], dense.shape[1]

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = base[rows] + dense @ weights[:split] + sparse @ weights[split:]
        errors = expit(odds) - accepted
        value = np.sum(np.logaddexp(0, odds) - accepted * odds) + weights @ weights / 2
        return value, np.concatenate((errors @ dense, errors @ sparse)) + weights

    weights = minimize(loss, np.zeros(split + len(used)), jac=True, method="CG", options={"gtol": 0.02}).x
    of_shape = (SHAPE * weights[2:split]).astype(np.float32)
    of_wording = np.zeros(wording.shape[1], np.float32)
    of_wording[used] = WORDING * weights[split:]
    blocks = np.split(of_shape, np.cumsum([block.shape[1] for block in shape[:-1]]))
    by_blocks = sum(block @ part for block, part in zip(shape, blocks, strict=True))
    return level @ weights[:2] + by_blocks - centre @ of_shape + wording @ of_wording
