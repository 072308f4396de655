"""The formulas of the two papers, each a pure function over arrays."""

import numpy as np
from numpy.typing import ArrayLike

from extraction.arrays import Floats

SIGNIFICANT = 10.83
"""The log-likelihood at p = .001."""
POSITION_WEIGHTS = np.array([[0.8, 0.1, 0.1], [0.1, 0.8, 0.1], [0.1, 0.1, 0.8]])


def log_likelihood(
    together: ArrayLike, left: ArrayLike, right: ArrayLike, total: float, smoothing: float = 0.1
) -> Floats:
    """How tightly two neighbours bind: 2 Σ O ln(O / E) over their contingency table (Sui et al., 4.2).

    `smoothing` is added to each of the four cells. Unlike in the paper it counts towards N too, so that
    the expected counts add up to the observed ones, and the result is negative for neighbours that
    occur together less often than expected.
    """
    both, first, second = (np.asarray(value, float) for value in (together, left, right))
    cells = (both, first - both, second - both, total - first - second + both)
    o11, o12, o21, o22 = (np.maximum(cell, 0) + smoothing for cell in cells)
    n = o11 + o12 + o21 + o22
    r1, c1 = o11 + o12, o11 + o21
    g = _term(o11, r1 * c1 / n) + _term(o12, r1 * (n - c1) / n)
    g = g + _term(o21, (n - r1) * c1 / n) + _term(o22, (n - r1) * (n - c1) / n)
    return np.where(o11 * n > r1 * c1, 2 * g, -2 * g)


def keyness(domain: ArrayLike, general: ArrayLike, domain_size: float, general_size: float) -> Floats:
    """Signed log-likelihood of a word's counts in two corpora (Gelbukh et al., formulas 1 to 4)."""
    here, there = np.asarray(domain, float), np.asarray(general, float)
    rate = (here + there) / (domain_size + general_size)
    g = 2 * (_term(here, domain_size * rate) + _term(there, general_size * rate))
    return np.where(here * general_size > there * domain_size, g, -g)


def position_probability(positions: ArrayLike, occurrences: ArrayLike) -> Floats:
    """For rows of first, middle and last counts: (0.8 × one position + 0.1 × the others) / corpus count.

    This is the formula of Sui et al. (4.4) as printed. It divides a count in the bank by a count in the
    corpus, so it can exceed 1, and it is 0 for a component that the bank lacks.
    """
    return np.asarray(np.asarray(positions) @ POSITION_WEIGHTS / np.asarray(occurrences)[..., None])


def smoothed_position_probability(positions: ArrayLike, occurrences: ArrayLike, prior: ArrayLike) -> Floats:
    """(weighted count + prior) / (weighted count + prior + corpus count), which lies between 0 and 1.

    `prior` is a count that every component is granted in every position, so that one unseen component
    does not zero a candidate.
    """
    weighted = np.asarray(positions) @ POSITION_WEIGHTS + np.asarray(prior)[..., None]
    return np.asarray(weighted / (weighted + np.asarray(occurrences)[..., None]))


def _term(observed: Floats, expected: Floats) -> Floats:
    """O ln(O / E), which is 0 where O is."""
    ratio = np.divide(observed, expected, out=np.ones_like(expected), where=observed > 0)
    return np.asarray(observed * np.log(ratio))
