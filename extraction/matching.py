"""Find known terms in a stream of tokens, whatever their spelling and however the text was cut."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

import numpy as np

from extraction.arrays import Bools, Hashes, Ints
from extraction.hashing import Hashed, HashSet, hash_beginnings, hash_strings
from extraction.languages import Role
from extraction.tokens import Tokens

LONGEST_TERM = 24
"""In tokens."""
BORROWED = (1, 2)
"""How many characters of a term a wrong cut may have given to the word beside it."""


class Matches(NamedTuple):
    hash: Hashes
    start: Ints
    length: Ints
    lead: Ints
    """Where a cut is repaired, how many characters of the first token belong to the term; else 0."""
    trail: Ints
    """The same for the last token."""

    def select(self, chosen: Bools | Ints) -> "Matches":
        return Matches(*(column[chosen] for column in self))  # type: ignore[arg-type]

    def spans(self, tokens: Tokens) -> list[tuple[int, int]]:
        """Each match's start and end in the characters of its document."""
        spans = []
        for _, first, length, lead, trail in zip(*(column.tolist() for column in self), strict=True):
            last = first + length - 1
            start = int(tokens.end[first]) - lead if lead else tokens.start(first)
            spans.append((start, tokens.start(last) + trail if trail else int(tokens.end[last])))
        return spans

    @staticmethod
    def none() -> "Matches":
        return _matches(np.zeros(0, np.uint64), np.zeros(0, np.int32), 0, 0, 0)

    @staticmethod
    def join(parts: list["Matches"]) -> "Matches":
        return Matches(*(np.concatenate(columns) for columns in zip(*parts, strict=True)))


class Matcher:
    """A term is found where it begins and ends with a token, so 编码 is not found in 编码器.

    In unspaced text a wrong cut shows itself by a stray character: 使用权/重/衰减. Beside one, a term may
    take the edge of a word if what remains is a word too, which gives 使用/权重衰减.
    """

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens

    def find(self, keys: Collection[str]) -> Matches:
        """Every occurrence, nested and overlapping ones included."""
        tokens, lexicon = self.tokens, self.tokens.lexicon
        whole = HashSet(hash_strings(list(keys)).value)
        beginnings = HashSet(hash_beginnings(list(keys)))

        starts: Ints = np.flatnonzero(whole.contains(lexicon.lone_hash)[tokens.stem])
        found = [_matches(lexicon.lone_hash[tokens.stem[starts]], starts, 1, 0, 0)]
        starts = np.flatnonzero(beginnings.contains(lexicon.hash)[tokens.stem])
        found += self._extend(lexicon.hash[tokens.stem[starts]], starts, 0, whole, beginnings)
        for size, (tails, usable) in self._tails.items():
            starts = self._strays - 1
            starts = starts[(usable & beginnings.contains(tails.value))[tokens.stem[starts]]]
            found += self._extend(tails.value[tokens.stem[starts]], starts, size, whole, beginnings)
        return Matches.join(found)

    def _extend(
        self, hashes: Hashes, starts: Ints, lead: int, whole: HashSet, beginnings: HashSet
    ) -> list[Matches]:
        tokens, lexicon = self.tokens, self.tokens.lexicon
        found = []
        for length in range(2, LONGEST_TERM + 1):
            stems = tokens.stem[starts + length - 1]
            if self._heads:
                after_stray = np.flatnonzero(self._stray[tokens.stem[starts + length - 2]])
                for size, (heads, usable) in self._heads.items():
                    rows = after_stray[usable[stems[after_stray]]]
                    cut = hashes[rows] * heads.shift[stems[rows]] + heads.value[stems[rows]]
                    hit = whole.contains(cut)
                    found.append(_matches(cut[hit], starts[rows[hit]], length, lead, size))
            longer = hashes * lexicon.shift[stems] + lexicon.hash[stems]
            hit = whole.contains(longer) & (longer != hashes)
            found.append(_matches(longer[hit], starts[hit], length, lead, 0))
            going = beginnings.may_contain(longer) & (stems != 0)
            hashes, starts = longer[going], starts[going]
            if not len(starts):
                break
        return found

    @cached_property
    def _stray(self) -> Bools:
        lexicon = self.tokens.lexicon
        return np.asarray((lexicon.sizes == 1) & (lexicon.role == Role.CONTENT))

    @cached_property
    def _strays(self) -> Ints:
        return np.flatnonzero(self._stray[self.tokens.stem])

    @cached_property
    def _tails(self) -> dict[int, tuple[Hashed, Bools]]:
        return self._edges({size: (slice(-size, None), slice(None, -size)) for size in BORROWED})

    @cached_property
    def _heads(self) -> dict[int, tuple[Hashed, Bools]]:
        return self._edges({size: (slice(None, size), slice(size, None)) for size in BORROWED})

    def _edges(self, cuts: dict[int, tuple[slice, slice]]) -> dict[int, tuple[Hashed, Bools]]:
        """For each stem, the hash of its edge, and whether the rest of it is a word."""
        language, stems = self.tokens.language, self.tokens.lexicon.stems
        if language.spaced:
            return {}
        return {
            size: (
                hash_strings([stem[edge] for stem in stems]),
                np.array([len(stem) > size + 1 and language.is_word(stem[rest]) for stem in stems]),
            )
            for size, (edge, rest) in cuts.items()
        }


def _matches(hashes: Hashes, starts: Ints, length: int, lead: int, trail: int) -> Matches:
    same = (np.full(len(starts), value, np.int8) for value in (length, lead, trail))
    return Matches(hashes, starts.astype(np.int32), *same)
