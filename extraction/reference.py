"""How much more often each word occurs in the corpus than elsewhere."""

from collections.abc import Sequence

import numpy as np

from extraction.arrays import Floats
from extraction.corpus import Corpus
from extraction.errors import ExtractionError
from extraction.formulas import keyness
from extraction.tokens import Tokens

GENERAL_SIZE = 10_000_000
"""General frequencies come as shares. They are read as counts in a corpus of this many words."""


def compare(tokens: Tokens, references: Sequence[Corpus]) -> tuple[Floats, Floats]:
    """Each stem's keyness, and its share of running words where it is commonest outside the corpus.

    With several references a word is as key as it is against the one that uses it most, so that a
    corpus from another science removes the words that the sciences share.
    """
    lexicon = tokens.lexicon
    counted = [_count(tokens, reference) for reference in references]
    general = (lexicon.general * GENERAL_SIZE, GENERAL_SIZE)
    scores = [keyness(tokens.counts, counts, tokens.total, size) for counts, size in counted or [general]]
    return np.min(scores, axis=0), np.max([counts / size for counts, size in [*counted, general]], axis=0)


def _count(tokens: Tokens, reference: Corpus) -> tuple[Floats, int]:
    other = Tokens.from_corpus(reference)
    if not other.total:
        raise ExtractionError("The reference corpus holds no words.")
    numbers = other.lexicon.numbers(tokens.lexicon.stems)
    return np.where(numbers >= 0, other.counts[numbers], 0.0), other.total
