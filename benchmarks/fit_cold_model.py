"""Fit the cold model: python -m benchmarks.fit_cold_model"""

import warnings
from functools import cache
from pathlib import Path

import click
import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from benchmarks import gold
from extraction.analysis import analyse
from extraction.arrays import Bools
from extraction.corpus import Corpus
from extraction.languages import get_language
from extraction.learning.cold import SHIPPED, ColdModel
from extraction.learning.features import describe
from extraction.learning.table import Table, moments, standardise
from extraction.parts import Parts
from extraction.simulation import listed

MEMBERS = 16
UNITS = 24
NEGATIVES = 0.3
"""Each member sees this share of the non-terms, and half of the features."""
ALWAYS_SEEN = ("other.head_first", "other.spaced", "other.single")


@cache
def examples(name: str) -> tuple[Table, Bools]:
    analysis = analyse(Corpus.from_texts(gold.texts(name), get_language(gold.language(name))))
    table = describe(analysis, Parts.of(analysis.candidates, analysis.tokens.lexicon))
    # The Chinese lists hold only terms that occur twice, so they say nothing about the other candidates.
    usable = (analysis.frequency > 1) | analysis.tokens.language.spaced
    return Table(table.names, table.values[usable]), listed(analysis, gold.terms(name))[usable]


def fit(without: str = "") -> ColdModel:
    """Many small networks, averaged into one. That carries over to new domains better than one large."""
    tables, answers = zip(
        *(examples(name) for name in gold.SETS if gold.domain(name) != without), strict=True
    )
    names, values, labels = tables[0].names, np.vstack([t.values for t in tables]), np.concatenate(answers)
    mean, spread = moments(values)
    inputs = standardise(values, mean, spread)
    chance = np.random.default_rng(0)
    hidden = np.zeros((MEMBERS, len(names), UNITS), np.float32)
    members = []
    for seed in range(MEMBERS):
        rows = labels | (chance.random(len(labels)) < NEGATIVES)
        columns = (chance.random(len(names)) < 0.5) | np.isin(names, ALWAYS_SEEN)
        member = MLPClassifier(
            (UNITS,), alpha=0.2, batch_size=512, learning_rate_init=0.004, max_iter=6, random_state=seed
        )
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # it is stopped early
            members.append(member.fit(inputs[np.ix_(rows, columns)], labels[rows]))
        hidden[seed, columns] = member.coefs_[0]
    return ColdModel(
        names=np.array(names),
        mean=mean,
        spread=spread,
        hidden_weights=np.hstack(list(hidden)),
        hidden_bias=np.concatenate([member.intercepts_[0] for member in members]),
        weights=np.concatenate([member.coefs_[1][:, 0] for member in members]) / MEMBERS,
        bias=np.mean([member.intercepts_[1] for member in members], axis=0) + np.float32(np.log(NEGATIVES)),
    )


@click.command()
@click.option("--without", default="", help="A domain to leave out, such as wind.")
@click.option(
    "--output", type=click.Path(path_type=Path), default=SHIPPED, help="By default the shipped model."
)
def main(without: str, output: Path) -> None:
    """Fit the cold model on the corpora in TERMBANK_SHARED."""
    fit(without).save(output)


if __name__ == "__main__":
    main()
