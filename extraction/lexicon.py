"""Whatever depends only on a word, worked out once for each distinct word."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

import numpy as np

from extraction.arrays import Bools, Floats, Hashes, Ints, runs
from extraction.hashing import hash_strings
from extraction.languages import Language, Role
from extraction.languages.base import ACRONYM, fold
from extraction.store import Stored

TAGS = {
    "n": "noun",
    "np": "proper noun",
    "v": "verb",
    "vn": "verbal noun",
    "vp": "past participle",
    "vg": "present participle",
    "a": "adjective",
    "b": "attributive adjective",
    "d": "adverb",
    "f": "word of place",
    "k": "suffix",
    "l": "set phrase",
    "m": "numeral",
    "q": "measure word",
    "r": "pronoun or determiner",
    "p": "preposition",
    "c": "conjunction",
    "u": "function word",
    "w": "punctuation",
    "x": "not in the dictionary",
}
BITS = {tag: 1 << place for place, tag in enumerate(TAGS)}


@cache
def tag_mask(tags: tuple[str, ...]) -> int:
    return sum(BITS[tag] for tag in set(tags))


class Case(IntEnum):
    LOWER = 0
    TITLE = 1
    UPPER = 2
    MIXED = 3


@dataclass(frozen=True)
class Lexicon(Stored):
    """Words as they are written, and the stems under which their forms are counted together."""

    words: list[str]
    stem_of: Ints
    case: Ints
    inflected: Bools
    word_tags: Ints
    """A mask of `BITS` for each word: every part of speech that it may have."""

    stems: list[str]
    role: Ints
    general: Floats
    """The stem's share of running words in general language."""
    hash: Hashes
    shift: Hashes
    lone_hash: Hashes
    """The hash of the stem's key when it stands alone, where an acronym keeps its case."""

    @classmethod
    def describe(cls, words: list[str], language: Language) -> "Lexicon":
        numbers: dict[tuple[str, Role], int] = {}
        stem_of = np.array(
            [numbers.setdefault((language.stem(w), language.role(w)), len(numbers)) for w in words], np.int32
        )
        stems = [stem for stem, _ in numbers]
        forms = [language.normalise(word).lower() for word in words]
        # Spellings that differ only in case are one form, with one frequency.
        distinct = dict.fromkeys(zip(stem_of.tolist(), forms, strict=True))
        frequencies = [language.general_frequency(form) for _, form in distinct]
        hashed = hash_strings([fold(stem) for stem in stems])
        return cls(
            words=words,
            stem_of=stem_of,
            case=np.array([_case(word) for word in words], np.int8),
            inflected=np.array([f != stems[s].lower() for f, s in zip(forms, stem_of.tolist(), strict=True)]),
            word_tags=np.array([tag_mask(language.tags(word)) for word in words], np.int32),
            stems=stems,
            role=np.array([role for _, role in numbers], np.int8),
            general=np.bincount([stem for stem, _ in distinct], frequencies, len(stems)).astype(float),
            hash=hashed.value,
            shift=hashed.shift,
            lone_hash=hash_strings([stem if ACRONYM.fullmatch(stem) else fold(stem) for stem in stems]).value,
        )

    def has_tag(self, *tags: str) -> Bools:
        return self.tags & tag_mask(tags) != 0

    def numbers(self, stems: Iterable[str]) -> Ints:
        """Each stem's number, or -1 where the corpus lacks it."""
        return np.array([self._numbers.get(stem, -1) for stem in stems], np.int32)

    @cached_property
    def tags(self) -> Ints:
        """The same mask for each stem, over all its forms."""
        tags = np.zeros(len(self.stems), np.int32)
        np.bitwise_or.at(tags, self.stem_of, self.word_tags)
        return tags

    @cached_property
    def plainest(self) -> Ints:
        """Each stem's word to quote: if the corpus has one, the singular in lower case."""
        order = np.lexsort((self.case, self.inflected, self.stem_of))
        return order[runs(self.stem_of[order])[0]]

    @cached_property
    def sizes(self) -> Ints:
        return np.fromiter(map(len, self.stems), np.int32, len(self.stems))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {stem: number for number, stem in enumerate(self.stems)}


def _case(word: str) -> Case:
    if word == word.lower():
        return Case.LOWER
    if word.isupper() or ACRONYM.fullmatch(word):
        return Case.UPPER if len(word) > 1 else Case.TITLE
    return Case.TITLE if word[0].isupper() and (word[1:].islower() or word.istitle()) else Case.MIXED
