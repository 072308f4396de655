"""Each candidate's letters and company, as sparse features for learning from decisions."""

from zlib import crc32

import numpy as np
from scipy.sparse import csr_matrix, hstack
from sklearn.preprocessing import normalize

from extraction.analysis import Analysis
from extraction.arrays import Ints, owners, spread_sample
from extraction.languages import Role

BUCKETS = 1 << 18
SAMPLE = 12
PASSAGE = 200
"""In tokens."""


def wording_features(analysis: Analysis) -> csr_matrix:
    """Blocks of unit rows side by side: words, character n-grams, passages and neighbours."""
    tokens, candidates = analysis.tokens, analysis.candidates
    width, count = len(tokens.lexicon.stems), len(analysis)
    content = tokens.lexicon.role[candidates.stems] == Role.CONTENT
    words = _counts(content.nonzero()[0], candidates.stems[content], count, width)
    letters = _letters(analysis, np.unique(candidates.stems))

    sizes, sample = spread_sample(candidates.frequency, SAMPLE)
    owner, starts = owners(sizes), candidates.starts[sample]
    beside = np.concatenate(
        (tokens.stem[starts - 1], tokens.stem[starts + candidates.lengths[sample]] + width)
    )
    passages = _counts(owner, starts // PASSAGE, count, len(tokens) // PASSAGE + 1)
    neighbours = _counts(np.tile(owner, 2), beside, count, 2 * width)
    blocks = ((1.0, words), (1.3, words @ letters), (0.7, passages), (0.5, neighbours))
    return hstack([weight * normalize(block) for weight, block in blocks], "csr")


def _letters(analysis: Analysis, used: Ints) -> csr_matrix:
    stems = analysis.tokens.lexicon.stems
    sizes = (3, 4, 5) if analysis.tokens.language.spaced else (1, 2)
    rows, buckets = [], []
    for number in used.tolist():
        stem = f" {stems[number].lower()} "
        grams = {stem[at : at + size] for size in sizes for at in range(len(stem) - size + 1)} - {" "}
        rows += [number] * len(grams)
        buckets += [crc32(gram.encode()) % BUCKETS for gram in grams]
    return normalize(_counts(np.array(rows), np.array(buckets), len(stems), BUCKETS))


def _counts(rows: Ints, columns: Ints, height: int, width: int) -> csr_matrix:
    return csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), (height, width))
