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
WEIGHTS = dict(
    words=1.0, head=1.0, letters=1.0, head_letters=1.0, passages=0.7, neighbours=0.5, documents=0.5
)


def wording_features(analysis: Analysis) -> csr_matrix:
    """Blocks of unit rows side by side: words, character n-grams, passages, documents and neighbours."""
    tokens, candidates = analysis.tokens, analysis.candidates
    width, count = len(tokens.lexicon.stems), len(analysis)
    content = tokens.lexicon.role[candidates.stems] == Role.CONTENT
    words = _counts(content.nonzero()[0], candidates.stems[content], count, width)
    head = _counts(np.arange(count), candidates.ends(tokens.language.head_first)[0], count, width)
    letters = _letters(analysis, np.unique(candidates.stems))

    sizes, sample = spread_sample(candidates.frequency, SAMPLE)
    owner, starts = owners(sizes), candidates.starts[sample]
    beside = np.concatenate(
        (tokens.stem[starts - 1], tokens.stem[starts + candidates.lengths[sample]] + width)
    )
    blocks = dict(
        words=words,
        head=head,
        letters=words @ letters,
        head_letters=head @ letters,
        passages=_counts(owner, starts // PASSAGE, count, len(tokens) // PASSAGE + 1),
        documents=_counts(owner, tokens.document_of(starts), count, len(tokens.documents)),
        neighbours=_counts(np.tile(owner, 2), beside, count, 2 * width),
    )
    return hstack([WEIGHTS[name] * normalize(block) for name, block in blocks.items()], "csr")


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
