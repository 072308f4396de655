"""Group candidates that occur in the same passages (Gelbukh et al., 3)."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats, Ints, owners, ranges

CLUSTERED = 270
"""The paper clusters its 270 best terms into 19 groups; the default keeps that proportion."""
TERMS_PER_CLUSTER = 270 / 19
PASSAGE = 500
"""Tokens. A long document counts as several, so that a corpus of one file has topics too."""
DIMENSIONS = 50
WIDTH = 2
"""Of the map, to a height of 1."""
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


class Cluster(NamedTuple):
    centre: int
    """The candidate nearest to the cluster's centre, which names it."""
    members: list[int]
    """In the order in which they were given."""


def cluster(analysis: Analysis, numbers: Sequence[int] | Ints, count: int | None = None) -> list[Cluster]:
    """k-means on unit vectors, where distance and cosine similarity give the same order. Largest first."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning
    from threadpoolctl import threadpool_limits

    chosen = np.asarray(numbers, np.int64)
    if not len(chosen):
        return []
    vectors = term_vectors(analysis, chosen)
    count = min(count or max(round(len(chosen) / TERMS_PER_CLUSTER), 1), len(chosen))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        # Terms that always occur together cannot be parted, and fewer clusters are then the right answer.
        labels = KMeans(count, n_init=8, random_state=0).fit_predict(vectors)
    clusters = []
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        nearest = rows[np.argmax((vectors[rows] @ vectors[rows].mean(0)).round(6))]
        clusters.append(Cluster(int(chosen[nearest]), chosen[rows].tolist()))
    return sorted(clusters, key=lambda found: -len(found.members))


def term_vectors(analysis: Analysis, numbers: Ints) -> Floats:
    """A unit vector for each candidate: its tf-idf over passages, reduced to the main dimensions."""
    from scipy.sparse import csr_matrix
    from sklearn.feature_extraction.text import TfidfTransformer
    from sklearn.preprocessing import normalize

    tokens, candidates = analysis.tokens, analysis.candidates
    sizes = candidates.frequency[numbers]
    starts = candidates.starts[ranges(candidates.offsets[numbers], sizes)]
    first = tokens.documents[tokens.document_of(starts)]
    _, passages = np.unique(starts - (starts - first) % PASSAGE, return_inverse=True)
    counts = csr_matrix((np.ones(len(starts)), (passages, owners(sizes))))
    vectors = normalize(TfidfTransformer(sublinear_tf=True).fit_transform(counts).T)
    weights, axes = np.linalg.eigh((vectors @ vectors.T).toarray())
    return np.asarray(normalize((axes * np.sqrt(weights.clip(0)))[:, ::-1][:, :DIMENSIONS]))


def lay_out(analysis: Analysis, numbers: Ints, clusters: Sequence[Cluster]) -> Floats:
    """A place in the unit square for each candidate: similar clusters lie near each other.

    The centres take the cells of a grid that are nearest to their two main dimensions, which keeps the
    clusters apart. Members spiral out from their centre, the best first.
    """
    from scipy.optimize import linear_sum_assignment

    places = np.zeros((len(numbers), 2))
    if not clusters:
        return places
    vectors, row_of = (
        term_vectors(analysis, numbers),
        {int(number): row for row, number in enumerate(numbers)},
    )
    rows = [[row_of[member] for member in found.members] for found in clusters]
    centres = np.array([vectors[members].mean(0) for members in rows])
    axes = np.pad(np.linalg.svd(centres - centres.mean(0), full_matrices=False)[0], ((0, 0), (0, 1)))[:, :2]
    wanted = axes.argsort(0).argsort(0) / max(len(clusters) - 1, 1)
    across = int(np.ceil(np.sqrt(len(clusters) * WIDTH)))
    down = -(-len(clusters) // across)
    cells = np.array([((x + 0.5) / across, (y + 0.5) / down) for y in range(down) for x in range(across)])
    chosen = linear_sum_assignment(((wanted[:, None] - cells) ** 2).sum(2))[1]
    reach = 0.36 * min(WIDTH / across, 1 / down) / np.sqrt(max(map(len, rows)))
    for members, cell in zip(rows, cells[chosen], strict=True):
        steps = np.arange(len(members))
        turns = np.stack((np.cos(steps * GOLDEN_ANGLE) / WIDTH, np.sin(steps * GOLDEN_ANGLE)), 1)
        places[members] = cell + reach * np.sqrt(steps)[:, None] * turns
    return places
