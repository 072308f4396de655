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


class Cluster(NamedTuple):
    centre: int
    """The candidate nearest to the cluster's centre, which names it."""
    members: list[int]
    """In the order in which they were given."""


def cluster(analysis: Analysis, numbers: Sequence[int] | Ints, count: int | None = None) -> list[Cluster]:
    """k-means on unit vectors, where distance and cosine similarity give the same order. Largest first."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    chosen = np.asarray(numbers, np.int64)
    if not len(chosen):
        return []
    vectors = term_vectors(analysis, chosen)
    count = min(count or max(round(len(chosen) / TERMS_PER_CLUSTER), 1), len(chosen))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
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
