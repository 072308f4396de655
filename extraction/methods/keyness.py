"""Gelbukh et al.: words that the corpus uses far more than a reference does, and phrases built on them."""

from collections import Counter

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats
from extraction.formulas import SIGNIFICANT
from extraction.languages import Role
from extraction.methods.grammar import list_patterns, matches_pattern
from extraction.methods.position import confidence


def keyness_scores(analysis: Analysis) -> Floats:
    """A word scores its keyness; verbs and adverbs are left out.

    A phrase must hold a key word, recur, bind significantly and follow a pattern. From each of its key
    words it takes the share of the keyness that it accounts for: Σ G(word) × f(phrase) / f(word).
    """
    candidates, tokens = analysis.candidates, analysis.tokens
    lexicon = tokens.lexicon
    key = np.where(lexicon.role == Role.CONTENT, analysis.word_keyness.clip(0), 0)
    first = candidates.stems[:, 0]
    words = key[first] * lexicon.has_tag("n", "vn", "a", "b")[first]

    shares = (key / tokens.counts)[candidates.stems].sum(1) * candidates.frequency
    phrase = (key[candidates.stems].max(1) >= SIGNIFICANT) & (candidates.frequency > 1)
    phrase &= confidence(analysis, candidates.frequency) >= SIGNIFICANT
    phrase &= matches_pattern(
        lexicon.tags[candidates.stems], candidates.length, list_patterns(tokens.language, Counter())
    )
    return np.where(candidates.length == 1, words, shares * phrase)
