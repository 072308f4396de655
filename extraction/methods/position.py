"""Sui et al.: how tightly the words bind, times how well they suit their positions in a term."""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, Floats, Ints
from extraction.formulas import SIGNIFICANT, log_likelihood, smoothed_position_probability
from extraction.known import Known
from extraction.lexicon import BITS
from extraction.methods.grammar import list_patterns, matches_pattern, unit_tags
from extraction.ngrams import MOST_WORDS

PRIOR = 0.03
FIRST, MIDDLE, LAST = range(3)


def position_scores(analysis: Analysis, known: Known) -> tuple[Floats, Floats]:
    """Each candidate's score, and its confidence before the weighting."""
    candidates = analysis.candidates
    bound = confidence(analysis, candidates.frequency * known.cover.free, known.joined)
    weight = position_weight(analysis, known.positions[candidates.stems])
    return np.where((bound >= SIGNIFICANT) & _grammatical(analysis, known), bound * weight, 0), bound


def _grammatical(analysis: Analysis, known: Known) -> Bools:
    tokens, candidates = analysis.tokens, analysis.candidates
    # Whatever ends a term in the bank can be a noun, whatever the dictionary says.
    tags = (tokens.lexicon.tags | np.where(known.positions[:, LAST] > 0, BITS["n"], 0))[candidates.stems]
    patterns = list_patterns(tokens.language, known.patterns)
    matching = matches_pattern(tags, candidates.length, patterns)
    rows = np.flatnonzero(~matching & (known.units < candidates.length) & (known.units > 1))
    matching[rows] = matches_pattern(unit_tags(tags[rows], known.joined[rows]), known.units[rows], patterns)
    return matching


def confidence(analysis: Analysis, frequency: Floats | Ints, joined: Bools | None = None) -> Floats:
    """The log-likelihood of each candidate's weakest split between units; for one word, its keyness."""
    candidates, tokens = analysis.candidates, analysis.tokens
    splits = candidates.filled[:, 1:]
    if joined is not None:
        between = splits & ~joined
        splits = np.where(between.any(1, keepdims=True), between, splits)
    rows = splits.nonzero()[0]
    scores = np.full(splits.shape, np.inf)
    scores[splits] = log_likelihood(
        frequency[rows], candidates.left[splits], candidates.right[splits], tokens.total
    )
    single = analysis.word_keyness[candidates.stems[:, 0]] * frequency / candidates.frequency
    return np.where(candidates.length == 1, single, scores.min(1))


def position_weight(analysis: Analysis, positions: Ints) -> Floats:
    """The geometric mean of each candidate's position probabilities, given three counts for each word."""
    candidates = analysis.candidates
    filled = candidates.filled
    probabilities = smoothed_position_probability(
        positions[filled], analysis.tokens.counts[candidates.stems[filled]], PRIOR
    )
    chosen = probabilities[np.arange(len(probabilities)), word_positions(candidates.length)[filled]]
    return np.exp(np.bincount(filled.nonzero()[0], np.log(chosen), len(candidates)) / candidates.length)


def word_positions(length: Ints) -> Ints:
    """FIRST, MIDDLE or LAST for each word of candidates of these lengths. A lone word stands last."""
    columns = np.arange(MOST_WORDS)
    return np.where(columns == length[:, None] - 1, LAST, np.where(columns == 0, FIRST, MIDDLE))
