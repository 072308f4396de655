"""What languages written with spaces share: cutting, inflection and word classes."""

import gzip
import json
import re
from functools import cached_property
from importlib.resources import files
from typing import ClassVar

from extraction.languages.base import Language

LETTERS = r"[\w\u0300-\u036f\u00ad]+"
# Hyphens, dots and ampersands keep a word whole; a slash does so only between capitals (TCP/IP).
WORD = rf"{LETTERS}(?:(?:[-‐‑.&]|(?<=[A-Z\d])/(?=[A-Z\d])){LETTERS})*(?:[+#]{{1,2}}(?!\w))?"

Endings = tuple[tuple[str, str], ...]


def _rewrite(word: str, endings: Endings) -> list[str]:
    return [word[: -len(old)] + new for old, new in endings if word.endswith(old) and len(word) > len(old)]


class Alphabetic(Language):
    clitics: ClassVar[str] = "(?!)"
    """A regular expression for words that attach with an apostrophe."""
    plurals: ClassVar[Endings]
    """Plural endings with their singulars. The first that fits serves for words the lemmatiser lacks."""
    irregular_plurals: ClassVar[Endings] = ()
    feminines: ClassVar[Endings] = ()
    invariable: ClassVar[tuple[str, ...]]
    """Endings that look plural and are not."""
    infinitives: ClassVar[tuple[str, ...]] = ()
    endings: ClassVar[dict[str, str]]
    """Tags with the endings that suggest them, separated by spaces."""

    def cut(self, text: str) -> list[str]:
        return self._pieces.findall(text)

    def base_form(self, word: str) -> str:
        if "-" in word:
            return "-".join(part if part in self.roles else self.base_form(part) for part in word.split("-"))
        singular = self._singular(word)
        masculines = _rewrite(singular, self.feminines)
        # A feminine that is a noun of its own (puerta, politique) is no mere agreement.
        if masculines and singular not in self._index["n"] and self._lemma(singular) in masculines:
            return self._lemma(singular)
        return singular

    def content_tags(self, word: str) -> tuple[str, ...]:
        word = word.rsplit("-", 1)[-1]
        forms = {word, self._singular(word), self.base_form(word)}
        lemma = self._lemma(word)
        tags = {tag for tag in "nad" if forms & self._index[tag]}
        by_ending = self._tags_by_ending(self._singular(word))
        if lemma in self._index["v"] or (lemma not in forms and lemma.endswith(self.infinitives)):
            tags |= (by_ending & {"vp", "vg"}) or {"v"}
        if not tags:
            tags = {"x", *(by_ending or "n")}
        return tuple(sorted(tags))

    def _tags_by_ending(self, word: str) -> set[str]:
        """By the longest ending that is listed."""
        return next((tags for size in range(6, 0, -1) if (tags := self._endings.get(word[-size:]))), set())

    def _singular(self, word: str) -> str:
        if len(word) < 4 or not word.isalpha():
            return word
        regular = _rewrite(word, self.plurals)
        possible = regular + _rewrite(word, self.irregular_plurals)
        if not possible:
            return word
        lemma = self._lemma(word)
        if lemma in possible:
            return lemma
        if not regular or word.endswith(self.invariable) or (lemma == word and self._is_known(word)):
            return word
        # The lemma is a verb's or a masculine, or there is none.
        return max(possible, key=self.general_frequency)

    def _lemma(self, word: str) -> str:
        from simplemma import lemmatize

        return lemmatize(word, self.code).lower() if word else word

    def _is_known(self, word: str) -> bool:
        from simplemma import is_known

        return is_known(word, self.code)

    @cached_property
    def _pieces(self) -> re.Pattern[str]:
        return re.compile(rf" ?(?:(?i:{self.clitics})|{WORD}|\S)|\s")

    @cached_property
    def _endings(self) -> dict[str, set[str]]:
        table: dict[str, set[str]] = {}
        for tag, endings in self.endings.items():
            for ending in endings.split():
                table.setdefault(ending, set()).add(tag)
        return table

    @cached_property
    def _index(self) -> dict[str, frozenset[str]]:
        """spaCy's lists of lemmas by word class."""
        path = files("spacy_lookups_data") / "data" / f"{self.code}_lemma_index.json.gz"
        index = json.loads(gzip.decompress(path.read_bytes()))
        names = {"n": "noun", "v": "verb", "a": "adj", "d": "adv"}
        return {tag: frozenset(index.get(name, ())) for tag, name in names.items()}
