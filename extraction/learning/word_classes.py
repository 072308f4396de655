"""Which of its possible parts of speech a word has at each place, learned from the corpus itself.

The dictionary gives each word its possible classes. Expectation-maximisation then learns which classes
follow which (a noun after a determiner, a verb after a pronoun), and with that each word's usual class.
"""

import numpy as np

from extraction.arrays import Floats, Ints
from extraction.languages import Role
from extraction.lexicon import BITS, Case, tag_mask
from extraction.tokens import Tokens

CLASSES = {
    "noun": ("n", "np"),
    "adjective": ("a", "b"),
    "verb": ("v", "vn"),
    "participle": ("vp", "vg"),
    "adverb": ("d", "f"),
}
NOUN, ADJECTIVE, VERB, PARTICIPLE, ADVERB = range(len(CLASSES))
UNLISTED = (0.05, 0.03, 0.01, 0.002, 0.002)
"""The weight of a class that the dictionary does not give the word, against 1 for those it does."""
UNKNOWN = (0.2, 0.2, 0.02, 0, 0)
"""Added for a word whose classes were guessed from its ending."""
ROUNDS = 6
MOST_PLACES = 200_000


class WordClasses:
    def __init__(self, tokens: Tokens) -> None:
        lexicon, size = tokens.lexicon, len(CLASSES)
        self._word = tokens.word
        role = lexicon.role[lexicon.stem_of]
        content = role == Role.CONTENT
        prior = np.stack([lexicon.word_tags & tag_mask(tags) != 0 for tags in CLASSES.values()], 1) + UNLISTED
        prior += np.outer(lexicon.word_tags & BITS["x"] != 0, UNKNOWN)
        prior[:, NOUN] += 0.5 * (lexicon.case != Case.LOWER)
        prior *= content[:, None] / prior.sum(1, keepdims=True)
        # A function word's role is its class, and is certain.
        states = np.hstack((prior, np.eye(len(Role))[role] * ~content[:, None])).astype(np.float32)
        self._usual = states[:, :size]

        places = np.arange(0, len(tokens), len(tokens) // MOST_PLACES + 1)
        places = places[content[tokens.word[places]]]
        words = tokens.word[places]
        counts = np.bincount(words, minlength=len(role))[:, None]
        found = self._usual[words]
        for _ in range(ROUNDS):
            self._after, self._before = (_lift(states, tokens.word[places + side], found) for side in (-1, 1))
            found = self.at(places)
            totals = np.stack([np.bincount(words, column, len(role)) for column in found.T], 1)
            self._usual[:] = (totals + 2 * prior) / (counts + 2)

    def at(self, places: Ints) -> Floats:
        """A row of probabilities for each place, by `CLASSES`. It is all 0 for a function word."""
        word = self._word
        found = self._usual.take(word[places], 0)
        found *= self._after.take(word[places - 1], 0)
        found *= self._before.take(word.take(places + 1, mode="clip"), 0)
        return found / (np.einsum("ij->i", found)[:, None] + 1e-12)


def _lift(states: Floats, neighbours: Ints, found: Floats) -> Floats:
    """For each word, how much likelier each class is beside it than anywhere."""
    pairs = states.take(neighbours, 0).T @ found + 0.5
    return states @ (pairs / pairs.sum(1, keepdims=True) / (pairs.sum(0) / pairs.sum()))
