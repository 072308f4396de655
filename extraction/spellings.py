"""The ways in which each candidate is written, the natural one first."""

import numpy as np

from extraction.arrays import Hashes, offsets, owners, ranges, runs
from extraction.candidates import Candidates
from extraction.hashing import BASE
from extraction.lexicon import Case
from extraction.tokens import Tokens

MOST_SPELLINGS = 12
INFLECTED = 0.01
CAPITALISED = 0.2
"""The commonest spelling is shown, after these discounts for a plural head and for each capitalised word."""


def list_spellings(tokens: Tokens, candidates: Candidates) -> list[list[str]]:
    lexicon = tokens.lexicon
    owner = owners(candidates.frequency)
    hashes = _spelling_hashes(tokens, candidates)
    # Most occurrences are spelt like their candidate's first, so only the others need sorting.
    firsts = candidates.offsets[:-1]
    others = np.flatnonzero(hashes != hashes[firsts][owner])
    _, distinct, counts = np.unique(hashes[others], return_index=True, return_counts=True)
    examples = np.concatenate((firsts, others[distinct]))
    counts = np.concatenate(
        (candidates.frequency - np.bincount(owner[others], minlength=len(firsts)), counts)
    )

    lengths = candidates.lengths[examples].astype(np.int64)
    places = ranges(candidates.starts[examples], lengths)
    bounds = offsets(lengths)
    words = tokens.word[places]
    heads = words[bounds[:-1] if tokens.language.head_first else bounds[1:] - 1]
    capitals = np.bincount(owners(lengths), lexicon.case[words] != Case.LOWER, len(examples))
    merit = counts * np.where(lexicon.inflected[heads], INFLECTED, 1) * CAPITALISED**capitals
    merit *= 1 + lengths / 100  # of equals, open before hyphenated

    # An elided word (l', d') takes no space after it, though some texts have one.
    elided = np.array([word.endswith(("'", "’")) for word in lexicon.words])
    spaced = tokens.spaced[places] & ~elided[tokens.word[places - 1]]
    spaced[bounds[:-1]] = False
    forms = np.array([[word, " " + word] for word in lexicon.words], object)
    pieces, ends = forms[words, spaced.view(np.int8)].tolist(), bounds.tolist()
    order = np.lexsort((-merit, owner[examples]))
    texts = ["".join(pieces[ends[example] : ends[example + 1]]) for example in order.tolist()]
    starts, sizes = runs(owner[examples][order])
    return [
        list(dict.fromkeys(texts[start : start + size]))[:MOST_SPELLINGS]
        for start, size in zip(starts.tolist(), sizes.tolist(), strict=True)
    ]


def _spelling_hashes(tokens: Tokens, candidates: Candidates) -> Hashes:
    hashes = tokens.word[candidates.starts].astype(np.uint64)
    longer = np.flatnonzero(candidates.lengths > 1)
    step = 1
    while len(longer):
        places = candidates.starts[longer] + step
        hashes[longer] = hashes[longer] * BASE + (tokens.word[places] * 2 + tokens.spaced[places]).astype(
            np.uint64
        )
        step += 1
        longer = longer[candidates.lengths[longer] > step]
    return hashes
