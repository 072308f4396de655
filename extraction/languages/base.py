"""What extraction needs to know about a language."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import compress
from typing import ClassVar

LONGEST_WORD = 40
ACRONYM = re.compile(r"([A-Z]{2,5})s?")
NUMBER = re.compile(r"[\d.,/-]+")
TYPOGRAPHY = str.maketrans({"’": "'", "‐": "-", "‑": "-", "\u00ad": None, "\u200b": None, "\ufeff": None})


class Role(IntEnum):
    """What a word may do in a term. Terms are made of CONTENT words; the others mostly bound them."""

    BREAK = 0
    CONTENT = 1
    NUMBER = 2
    LINK = 3
    """May join two content words: of, de, 的."""
    ARTICLE = 4
    """May follow a link inside a term: the, la."""
    DETERMINER = 5
    PREPOSITION = 6
    CONJUNCTION = 7
    PRONOUN = 8
    AUXILIARY = 9
    COPULA = 10
    ADVERB = 11


ROLE_TAGS = {
    Role.BREAK: "w",
    Role.NUMBER: "m",
    Role.LINK: "u",
    Role.ARTICLE: "r",
    Role.DETERMINER: "r",
    Role.PREPOSITION: "p",
    Role.CONJUNCTION: "c",
    Role.PRONOUN: "r",
    Role.AUXILIARY: "u",
    Role.COPULA: "u",
    Role.ADVERB: "u",
}


def fold(stem: str) -> str:
    """A stem's share of a key."""
    return stem.lower().replace("-", "")


class Language(ABC):
    """Parts of speech use the tags of Sui et al. (n, v, a, d, ...) in every language."""

    code: ClassVar[str]
    name: ClassVar[str]
    function_words: ClassVar[Mapping[Role, str]]
    patterns: ClassVar[str]
    """Sequences of tags that terms follow, such as `a+n`, separated by spaces."""
    defines: ClassVar[str]
    """Phrases, separated by `|`, that follow a term and define it."""
    names: ClassVar[str]
    """Phrases that come before the term that a sentence defines."""
    describes: ClassVar[str]
    """Phrases that follow a term and may define it."""
    spaced: ClassVar[bool] = True
    head_first: ClassVar[bool] = False
    """Whether a noun phrase begins with its head noun, as in Spanish."""

    def __init__(self) -> None:
        self.normalise = lru_cache(maxsize=1 << 18)(self._normalise)
        self.stem = lru_cache(maxsize=1 << 18)(self._stem)
        self.role = lru_cache(maxsize=1 << 18)(self._role)
        self._term = lru_cache(maxsize=1 << 18)(self._read_term)

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        """Another process uses its own instance, and its own caches."""
        from extraction.languages import get_language

        return get_language, (self.code,)

    @abstractmethod
    def cut(self, text: str) -> list[str]:
        """Pieces that join up to the text again. A word may carry one leading space."""

    @abstractmethod
    def base_form(self, word: str) -> str:
        """A lower-case content word without number and agreement. Verb forms and accents stay."""

    @abstractmethod
    def content_tags(self, word: str) -> tuple[str, ...]:
        """Every part of speech that a lower-case content word may have."""

    def is_word(self, text: str) -> bool:
        """Whether a wrong cut may leave this behind as a word. Only unspaced text is ever cut wrongly."""
        return False

    def _normalise(self, word: str) -> str:
        return word if word.isascii() else unicodedata.normalize("NFKC", word).translate(TYPOGRAPHY)

    def general_frequency(self, word: str) -> float:
        """The word's share of running words in general language."""
        return self._frequencies.get(self.normalise(word).lower(), 0.0)

    def tags(self, word: str) -> tuple[str, ...]:
        role = self.role(word)
        if role != Role.CONTENT:
            return (ROLE_TAGS[role],)
        word = self.normalise(word)
        return ("n", "x") if ACRONYM.fullmatch(word) else self.content_tags(word.lower())

    def components(self, term: str) -> list[str]:
        """The term's words by the base dictionary alone, so that they do not depend on other terms."""
        return list(self._term(term)[0])

    def key(self, term: str) -> str:
        """What variants share: it folds number, agreement, case, width, script, hyphens and spaces.

        An acronym that stands alone keeps its case, so that REST is not rest.
        """
        return self._term(term)[1]

    def words(self, term: str) -> list[str]:
        return [word for piece in self.cut(term) if (word := piece.strip())]

    def check(self, text: str) -> None:
        """Refuse a text that is plainly in another language."""
        from extraction.languages.recognition import check_language

        check_language(text, self)

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {word: role for role, words in self.function_words.items() for word in words.split()}

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        from wordfreq import get_frequency_dict

        return get_frequency_dict(self.code, "large")

    def _read_term(self, term: str) -> tuple[tuple[str, ...], str]:
        words = self.words(term)
        stems = list(map(self.stem, words))
        lone_acronym = len(stems) == 1 and ACRONYM.fullmatch(stems[0])
        # The role of punctuation is 0.
        return tuple(compress(stems, map(self.role, words))), stems[0] if lone_acronym else fold(
            "".join(stems)
        )

    def _stem(self, word: str) -> str:
        normal = self.normalise(word)
        if acronym := ACRONYM.fullmatch(normal):
            return acronym[1]
        return self.base_form(normal.lower()) if self.role(word) == Role.CONTENT else normal.lower()

    def _role(self, word: str) -> Role:
        word = self.normalise(word)
        role = self.roles.get(word.lower())
        # IT and WHO are names; THE and DE are function words in a heading.
        if role and not (ACRONYM.fullmatch(word) and role in (Role.PRONOUN, Role.DETERMINER)):
            return role
        if len(word) > LONGEST_WORD or not word[:1].isalnum():
            return Role.BREAK
        return Role.NUMBER if NUMBER.fullmatch(word) else Role.CONTENT
