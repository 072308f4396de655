"""Choose the runs of words that could be terms, and gather each one's variants into one candidate."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from extraction.arrays import Bools, Hashes, Ints, offsets, ranges, runs
from extraction.errors import ExtractionError
from extraction.languages import Role
from extraction.lexicon import Case
from extraction.ngrams import MOST_WORDS, Level, count_ngrams, split_counts
from extraction.store import Stored
from extraction.tokens import Tokens

SMALL_CORPUS = 150_000
"""Up to this many words, one occurrence is enough. The floor then rises with the square root of the size."""
SMALL_UNSPACED_CORPUS = 30_000
"""Chinese has few function words to bound a run, so most runs that occur once are accidents."""
MOST_CANDIDATES = 150_000
MOST_LINKS = 2


@dataclass(frozen=True)
class Candidates(Stored):
    """Most frequent first. Where variants are cut differently, the commonest cut gives the words."""

    hash: Hashes
    stems: Ints
    """A row of `MOST_WORDS` stems for each candidate, filled up with 0."""
    length: Ints
    frequency: Ints
    left: Ints
    """How often the words before each split occur."""
    right: Ints
    starts: Ints
    """The first token of every occurrence, grouped by candidate and in the order of the text."""
    lengths: Ints

    def __len__(self) -> int:
        return len(self.hash)

    @cached_property
    def offsets(self) -> Ints:
        return offsets(self.frequency)

    @cached_property
    def last(self) -> Ints:
        return self.stems[np.arange(len(self)), self.length - 1]

    @cached_property
    def filled(self) -> Bools:
        """Which cells of `stems` hold a word."""
        return np.arange(MOST_WORDS) < self.length[:, None]

    def ends(self, head_first: bool) -> tuple[Ints, Ints]:
        """The stem of each candidate's head, and the one at its other end."""
        return (self.stems[:, 0], self.last) if head_first else (self.last, self.stems[:, 0])


def find_candidates(tokens: Tokens) -> Candidates:
    floor = int(np.ceil(np.sqrt(tokens.total / SMALL_CORPUS)))
    if not tokens.language.spaced and tokens.total > SMALL_UNSPACED_CORPUS:
        floor = max(floor, 2)
    levels = count_ngrams(tokens, floor)
    parts = [_level_candidates(tokens, levels, level, floor) for level in range(len(levels))]
    if not any(len(part[0]) for part in parts):
        raise ExtractionError("The texts hold no words that could be terms.")
    hashes, stems, length, count, left, right, first = map(np.concatenate, zip(*parts, strict=True))
    first += offsets(np.array([len(level.places) for level in levels]))[length - 1]
    places = np.concatenate([level.places for level in levels])

    by_hash = np.lexsort((-count, hashes))
    groups, sizes = runs(hashes[by_hash])
    frequency = np.add.reduceat(count[by_hash], groups)
    kept = np.argsort(-frequency, kind="stable")[:MOST_CANDIDATES]
    chosen = by_hash[groups[kept]]

    members = by_hash[ranges(groups[kept], sizes[kept])]
    starts = places[ranges(first[members], count[members])]
    lengths = np.repeat(length[members], count[members])
    bounds = offsets(frequency[kept])
    for merged in np.flatnonzero(sizes[kept] > 1):
        span = slice(bounds[merged], bounds[merged + 1])
        order = np.argsort(starts[span], kind="stable")
        starts[span], lengths[span] = starts[span][order], lengths[span][order]
    return Candidates(
        hashes[chosen],
        stems[chosen],
        length[chosen],
        frequency[kept],
        left[chosen],
        right[chosen],
        starts,
        lengths,
    )


def _level_candidates(tokens: Tokens, levels: list[Level], level: int, floor: int) -> tuple[np.ndarray, ...]:
    lexicon, length = tokens.lexicon, level + 1
    count = levels[level].count
    first = offsets(count)[:-1]
    places = levels[level].places[first][:, None] + np.arange(length)
    numbers = np.flatnonzero(_well_formed(tokens, places, count, floor))
    stems = np.zeros((len(numbers), MOST_WORDS), np.int32)
    stems[:, :length] = tokens.stem[places[numbers]]
    hashes = (lexicon.hash if level else lexicon.lone_hash)[stems[:, 0]]
    for column in stems.T[1:length]:
        hashes = hashes * lexicon.shift[column] + lexicon.hash[column]
    left, right = split_counts(levels, level, numbers)
    return hashes, stems, np.full(len(numbers), length, np.int8), count[numbers], left, right, first[numbers]


def _well_formed(tokens: Tokens, places: Ints, count: Ints, floor: int) -> Bools:
    """Content words at both ends, with at most two links (of, de la) between them."""
    lexicon = tokens.lexicon
    stems = tokens.stem[places]
    role = lexicon.role[stems]
    content = role == Role.CONTENT
    if places.shape[1] == 1:
        letter = np.array([len(stem) == 1 and stem < "\u3400" for stem in lexicon.stems])
        return np.asarray(content[:, 0] & ~letter[stems[:, 0]])
    links = (role == Role.LINK).sum(1)
    # A number belongs to a term only as the version of a name: Wi-Fi 6.
    version = (role[:, 1:] == Role.NUMBER) & (lexicon.case[tokens.word[places[:, :-1]]] != Case.LOWER)
    article = (role[:, 1:] == Role.ARTICLE) & (role[:, :-1] == Role.LINK)
    link = (role[:, 1:] == Role.LINK) & content[:, :-1]
    formed = content[:, 0] & (content[:, 1:] | version | article | link).all(1) & (links <= MOST_LINKS)
    formed &= content[:, -1] | version[:, -1]
    if not tokens.language.spaced:
        # 的 joins any two phrases, so a run across it has to prove itself by recurring.
        formed &= (links == 0) | (count >= 3 * floor)
    return np.asarray(formed)
