"""A corpus as one stream of words, without its spaces."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from extraction.arrays import Bools, Ints, offsets
from extraction.corpus import Corpus
from extraction.languages import Language, Role, get_language
from extraction.lexicon import Lexicon
from extraction.store import Stored

BOUNDARY = "\n"
"""Word 0. It stands for a line break or tab, and before and after each document."""
BREAKS = frozenset("\n\r\t\f\v\x1c\x1d\x1e\x85\u2028\u2029")


@dataclass(frozen=True)
class Tokens(Stored):
    code: str
    lexicon: Lexicon
    word: Ints
    stem: Ints
    spaced: Bools
    """Whether a space comes before the token."""
    end: Ints
    """Where the token ends, in characters from the start of its document."""
    documents: Ints
    """Each document's first token."""

    @classmethod
    def from_corpus(cls, corpus: Corpus) -> "Tokens":
        numbers = {BOUNDARY: 0}
        word_of = np.array([_word_number(piece, numbers) for piece in corpus.pieces], np.int32)
        sizes = np.array([len(piece) for piece in corpus.pieces], np.int32)
        leading = np.array([piece[0] == " " for piece in corpus.pieces], bool)
        lexicon = Lexicon.describe(list(numbers), get_language(corpus.language))

        bounds = offsets(corpus.sizes)
        word = np.insert(word_of[corpus.ids], bounds, 0)
        firsts = bounds + np.arange(len(bounds))
        end = np.insert(sizes[corpus.ids], bounds, 0)
        # Each document's opening boundary takes back the length of the one before, so the sum restarts.
        end[firsts[1:]] = -np.add.reduceat(end, firsts)[:-1]
        np.cumsum(end, out=end)
        spaced = np.insert(leading[corpus.ids], bounds, False)
        kept = word >= 0
        spaced[1:] |= ~kept[:-1]
        documents = firsts[:-1] - np.searchsorted(np.flatnonzero(~kept), firsts[:-1])
        word = word[kept]
        return cls(corpus.language, lexicon, word, lexicon.stem_of[word], spaced[kept], end[kept], documents)

    def __len__(self) -> int:
        return len(self.word)

    @property
    def language(self) -> Language:
        return get_language(self.code)

    @cached_property
    def counts(self) -> Ints:
        """How often each stem occurs."""
        return np.bincount(self.stem, minlength=len(self.lexicon.stems))

    @cached_property
    def total(self) -> int:
        """The number of running words."""
        return int(self.counts[self.lexicon.role != Role.BREAK].sum())

    def document_of(self, places: Ints) -> Ints:
        return np.searchsorted(self.documents, places, "right") - 1

    def spell(self, start: int, end: int) -> str:
        """The text of a stretch of tokens, with single spaces."""
        words = self.lexicon.words
        pairs = zip(self.word[start:end].tolist(), self.spaced[start:end].tolist(), strict=True)
        return "".join([" " * spaced + words[word] for word, spaced in pairs])

    def start(self, place: int) -> int:
        return int(self.end[place]) - len(self.lexicon.words[self.word[place]])


def _word_number(piece: str, numbers: dict[str, int]) -> int:
    word = piece.strip()
    if word:
        return numbers.setdefault(word, len(numbers))
    return -1 if BREAKS.isdisjoint(piece) else 0
