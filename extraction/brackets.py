"""What a text says of a term in brackets: its abbreviation, its long form or its English equivalent."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from extraction.abbreviations import is_abbreviation, letters, spelled_by
from extraction.arrays import Bools, Ints, offsets, ranges
from extraction.candidates import Candidates
from extraction.hashing import HashSet, hash_strings
from extraction.languages import Role, get_language
from extraction.ngrams import MOST_WORDS
from extraction.store import Stored
from extraction.tokens import Tokens

LONGEST = 16
"""The most tokens that are read inside a bracket, or before it."""
OPENING, CLOSING = frozenset("(（"), frozenset(")）")
QUOTES = frozenset('"”»」』*_')
SEPARATOR = re.compile(r"\s*[,，;；]\s*")
LABEL = re.compile(r"(?:(?:英[语語文]名?|[简簡全][称稱]|[缩縮简簡][写寫])[为為]?|即|或)+[:：]?")
ENGLISH = re.compile(r"[A-Za-z][a-z]*(?:[- '’][A-Za-z]+){0,7}")
HAN = re.compile(r"[\u3400-\u9fff]")
CHARACTERS_PER_WORD = 2.1
"""The usual size of a Chinese term, for each word of its English equivalent."""
COMMON = 3e-5
"""The share of general language above which a verb is an everyday one."""

ABBREVIATION, LONG_FORM, EQUIVALENT = range(3)
Link = tuple[int, int, str]
"""One of the three kinds, a candidate (or -1), and the text that belongs to it."""


@dataclass(frozen=True)
class Brackets(Stored):
    """By candidate number, with an empty string where the text gives none."""

    abbreviations: list[str]
    long_forms: list[str]
    equivalents: list[str]


def read_brackets(tokens: Tokens, candidates: Candidates) -> Brackets:
    """Where the text gives a candidate several, the commonest is kept."""
    reader = _Reader(tokens, candidates)
    links = Counter(reader.alphabetic() if tokens.language.spaced else reader.chinese())
    columns = [[""] * len(candidates) for _ in range(3)]
    for (kind, number, text), _ in reversed(links.most_common()):
        if number >= 0 and text:
            columns[kind][number] = text.removesuffix("s") if kind == ABBREVIATION else text
    return Brackets(*columns)


class _Reader:
    def __init__(self, tokens: Tokens, candidates: Candidates) -> None:
        self.tokens, self.candidates, self.language = tokens, candidates, tokens.language
        self.words = tokens.lexicon.words
        self.index = HashSet(candidates.hash)
        self.short = self._words_that(is_abbreviation)
        self.number = lru_cache(maxsize=None)(self._number)

        places = np.flatnonzero(self._words_that((OPENING | CLOSING).__contains__)[tokens.word])
        opening = self._words_that(OPENING.__contains__)[tokens.word[places]]
        sizes = np.diff(places) - 1
        pairs = np.flatnonzero(opening[:-1] & ~opening[1:] & (sizes > 0) & (sizes <= LONGEST))
        self.opens, self.closes = places[pairs], places[pairs + 1]
        # The term's last token, before any closing quotation mark or emphasis.
        self.lasts = self.opens - 1
        quote = self._words_that(QUOTES.__contains__)
        for _ in range(2):
            self.lasts -= quote[tokens.word[self.lasts]]

    def alphabetic(self) -> Iterator[Link]:
        short = self.short[self.tokens.word[np.stack((self.opens + 1, self.lasts))]]
        for last, start, end in self._chosen(short[0] | short[1]):
            inside = SEPARATOR.split(self._text(start, end))[0]
            if is_abbreviation(inside):
                before = self.tokens.word[max(0, last + 1 - LONGEST) : last + 1].tolist()
                if size := spelled_by(inside, [self.words[word] for word in before], self.language):
                    yield from self._pair(inside, self._text(last + 1 - size, last + 1))
            elif is_abbreviation(word := self._text(last, last + 1)):
                words = self.language.words(inside)
                if words and spelled_by(word, words, self.language) == len(words):
                    yield from self._pair(word, inside)

    def chinese(self) -> Iterator[Link]:
        word = self.tokens.word
        latin = self._words_that(ENGLISH.fullmatch) | self.short
        label = self._words_that(LABEL.match)
        sizes = self.closes - self.opens - 1
        inside = word[ranges(self.opens + 1, sizes)]
        has_latin = np.diff(offsets(latin[inside].view(np.int8))[offsets(sizes)]) > 0
        after_term = (self._han[word[self.lasts]] > 0) & has_latin & (latin | label)[word[self.opens + 1]]
        yield from self._after_terms(after_term)
        for last, start, end in self._chosen(self.short[word[self.lasts]]):
            yield from self._after_abbreviation(self.words[word[last]], self._text(start, end))

    def _after_terms(self, chosen: Bools) -> Iterator[Link]:
        """卷积神经网络（convolutional neural network，CNN）, 虚拟机（VM）."""
        glosses = [_gloss(self._text(start, end)) for _, start, end in self._chosen(chosen)]
        sizes = [
            len(re.split("[- ]", english)) if english else len(letters(short)) for english, short in glosses
        ]
        numbers, firsts = self._terms_ending(self.lasts[chosen], np.array(sizes, int))
        rows = zip(glosses, numbers.tolist(), firsts.tolist(), self.lasts[chosen].tolist(), strict=True)
        for (english, short), number, first, last in rows:
            if number >= 0:
                yield EQUIVALENT, number, english
                if short:
                    yield ABBREVIATION, number, short
                    yield LONG_FORM, self.number(short), self._text(first, last + 1)
            elif english and short:
                yield LONG_FORM, self.number(short), english

    def _after_abbreviation(self, short: str, inside: str) -> Iterator[Link]:
        """VM（虚拟机）, CPU（central processing unit，中央处理器）."""
        fields = SEPARATOR.split(inside)
        english = next((field for field in fields if _spells(short, field)), "")
        term = next((field for field in fields if HAN.search(field)), "")
        if term and (
            (english and self.number(term) >= 0) or (len(fields) == 1 and self._could_abbreviate(short, term))
        ):
            yield from self._pair(short, term)
            yield EQUIVALENT, self.number(term), english
        elif english:
            yield from self._pair(short, english)

    def _could_abbreviate(self, short: str, term: str) -> bool:
        """No letters can be compared, so a term is told from a remark (可选, 默认的) by its size and use."""
        size = len(letters(short))
        if "的" in term or not max(3, 1.3 * size) <= len(HAN.findall(term)) == len(term) <= 2.5 * size + 1:
            return False
        number = self.number(term)
        return number >= 0 and self.candidates.frequency[number] > 1

    def _terms_ending(self, lasts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
        """The candidate that ends at each token and best suits so many English words; and its first token.

        Nothing marks where a Chinese term begins. A run gains by recurring and by following punctuation, a
        function word or a verb, and loses by its distance from the expected size.
        """
        tokens, lexicon = self.tokens, self.tokens.lexicon
        places = (lasts[:, None] - np.arange(MOST_WORDS + 1)).clip(0)
        stems, role = tokens.stem[places], lexicon.role[tokens.stem[places]]
        shifts = np.cumprod(lexicon.shift[stems], axis=1)
        hashes = lexicon.hash[stems]
        hashes[:, 1:] *= shifts[:, :-1]
        numbers = self.index.index(np.cumsum(hashes, axis=1)[:, :-1].ravel()).reshape(-1, MOST_WORDS)
        content = role == Role.CONTENT
        han = self._han[tokens.word[places[:, :-1]]]
        characters = np.cumsum(np.where(han > 0, han, 2), axis=1)
        expected = CHARACTERS_PER_WORD * sizes[:, None]
        distance = np.abs(characters - expected) / np.sqrt(expected.clip(1))
        frequency = np.append(self.candidates.frequency, 0)[numbers]
        # A common verb, as in 使用卷积神经网络, bounds a term that mostly occurs without it.
        verb = (lexicon.has_tag("v") & (lexicon.general > COMMON) & (lexicon.sizes > 1))[stems[:, 1:]]
        verb[:, :-1] &= (2 * frequency[:, 1:] <= frequency[:, :-1]) | (distance[:, :-1] < distance[:, 1:])
        verb &= characters >= np.maximum(2, expected - 1.3)
        bounded = ~content[:, 1:] | verb
        merit = (frequency > 1) * 0.6 + (frequency > 3) * 0.2 + bounded * 1.2 - distance
        merit[:, 1:] -= verb[:, :-1] * 0.8
        merit[(characters < sizes[:, None]) | (~bounded & (characters < 2))] = -np.inf
        merit -= np.cumsum(~content[:, :-1], axis=1) * 1.5
        best = np.where(content[:, :-1], merit, -np.inf).argmax(1)
        rows = np.arange(len(lasts))
        # Where the best run is too rare to be a candidate, a shorter one must not take its equivalent.
        return np.where((merit[rows, best] > 0) & (sizes > 0), numbers[rows, best], -1), lasts - best

    def _pair(self, short: str, long: str) -> Iterator[Link]:
        yield ABBREVIATION, self.number(long), short
        yield LONG_FORM, self.number(short), long

    def _chosen(self, chosen: Bools) -> Iterator[tuple[int, int, int]]:
        """For each of these brackets, the last token before it, and the range of those inside."""
        columns = (self.lasts, self.opens + 1, self.closes)
        return zip(*(column[chosen].tolist() for column in columns), strict=True)

    def _text(self, start: int, end: int) -> str:
        pieces = zip(
            self.tokens.spaced[start:end].tolist(), self.tokens.word[start:end].tolist(), strict=True
        )
        return "".join([" " * spaced + self.words[word] for spaced, word in pieces]).lstrip(" ")

    def _number(self, text: str) -> int:
        return int(self.index.index(hash_strings([self.language.key(text)]).value)[0])

    def _words_that(self, test: Callable[[str], object]) -> Bools:
        return np.fromiter(map(bool, map(test, self.words)), bool, len(self.words))

    @cached_property
    def _han(self) -> Ints:
        """The size of each word that is Chinese, and 0 for the others."""
        return np.array([len(word) if HAN.match(word) else 0 for word in self.words])


@lru_cache(maxsize=1 << 16)
def _gloss(inside: str) -> tuple[str, str]:
    """The English equivalent and the abbreviation in a bracket. Lists, citations and code give neither."""
    fields = [field for part in SEPARATOR.split(LABEL.sub(",", inside)) if (field := part.strip())]
    shorts = [field for field in fields if is_abbreviation(field)]
    phrases = [field for field in fields if field not in shorts]
    if len(shorts) > 1 or len(phrases) > 1 or not all(ENGLISH.fullmatch(p) and len(p) > 2 for p in phrases):
        return "", ""
    english, short = "".join(phrases), "".join(shorts)
    if english and short and letters(short)[0] not in english.lower():
        return "", ""
    return english, short


def _spells(short: str, phrase: str) -> bool:
    words = phrase.split()
    return bool(ENGLISH.fullmatch(phrase)) and spelled_by(short, words, get_language("en")) == len(words)
