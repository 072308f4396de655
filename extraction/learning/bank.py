"""Learn from the bank: its terms that occur in the corpus are positives, and the rest are unlabelled."""

import numpy as np

from extraction.arrays import Bools, Floats
from extraction.learning.table import Table, moments, standardise

FEWEST = 10
HALF_TRUST = 50
"""With this many positives, the bank's models and the cold one weigh the same."""
TREE_FEATURES = 80
"""The trees see only the features that weigh most in the linear model, which makes them far faster."""
MOST_POSITIVES = 4_000
MOST_UNLABELLED = 16_000


def learn_from_bank(
    table: Table, cold: Floats, cold_effects: Floats, positive: Bools
) -> tuple[Floats, Floats]:
    """Log-odds and effects by group, like the cold model's. The effects are the linear model's."""
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.linear_model import LogisticRegression
    from threadpoolctl import threadpool_limits

    chance = np.random.default_rng(0)
    rows = np.concatenate(
        [
            chance.permutation(np.flatnonzero(group))[:most]
            for group, most in ((positive, MOST_POSITIVES), (~positive, MOST_UNLABELLED))
        ]
    )
    values = np.column_stack((table.values, cold.astype(np.float32)))
    mean, spread = moments(values[rows])
    inputs = standardise(values, mean, spread)
    linear = LogisticRegression(C=0.02, max_iter=200, tol=1e-3)
    trees = HistGradientBoostingClassifier(
        learning_rate=0.08,
        max_iter=100,
        max_leaf_nodes=12,
        min_samples_leaf=40,
        l2_regularization=10,
        max_features=0.25,
        max_bins=31,
        early_stopping=False,
        random_state=0,
    )
    # These libraries' own threads spin while they wait, which stalls small models on a busy machine.
    with threadpool_limits(1):
        by_line = linear.fit(inputs[rows], positive[rows]).decision_function(inputs)
        telling = inputs[:, np.argsort(-np.abs(linear.coef_[0]))[:TREE_FEATURES]]
        by_trees = trees.fit(telling[rows], positive[rows]).decision_function(telling)

    trust = positive.sum() / (positive.sum() + HALF_TRUST)
    weights = linear.coef_[0].astype(np.float32)
    score = trust * (by_line + by_trees) / 2 + (1 - trust) * cold
    effects = trust * (inputs[:, :-1] @ (weights[:-1, None] * table.grouping()))
    effects += (1 - trust + trust * weights[-1] / spread[-1]) * cold_effects
    # These models say how likely a candidate is to be in the bank already, which depends on the bank's
    # size. So only their order is kept, and the values come from the cold model's scale.
    calibrated = np.empty_like(cold)
    calibrated[np.argsort(score, kind="stable")] = np.sort(cold)
    return calibrated, effects
