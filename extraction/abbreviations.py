"""Whether some words spell out an abbreviation."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from extraction.languages import Language, Role

SHAPE = re.compile(r"[^\W_][\w&/-]{1,9}")
ROMAN = re.compile(r"I{2,3}|IV|VI{1,3}|IX|XI{1,3}")
JOINING = (Role.LINK, Role.PREPOSITION)

Part = tuple[str, bool]
"""A word, or one side of its hyphen, as plain letters; and whether it has to give a letter."""


def is_abbreviation(word: str) -> bool:
    """Two to ten characters that are mostly capitals: VM, CNNs, IoT, I/O."""
    if word == word.lower() or not SHAPE.fullmatch(word) or ROMAN.fullmatch(word):
        return False
    capitals = sum(map(str.isupper, word))
    return capitals >= 2 and 2 * capitals >= len(word) and "_" not in word


@lru_cache(maxsize=1 << 16)
def letters(abbreviation: str) -> str:
    return _plain(abbreviation.removesuffix("s"))


def spelled_by(abbreviation: str, words: Sequence[str], language: Language) -> int:
    """How many of the last `words` spell the abbreviation out, or 0.

    Initials are tried first, then initials with inner letters (photovoltaic, PV). Where the head noun comes
    first, the letters may keep an English order (máquina virtual, VM).
    """
    wanted = letters(abbreviation)
    spans: list[tuple[int, tuple[Part, ...]]] = []
    parts: tuple[Part, ...] = ()
    for size, word in enumerate(reversed(words), 1):
        if language.role(word) == Role.BREAK or letters(word) == wanted or size > 2 * len(wanted) + 1:
            break
        parts = _parts(word, language) + parts
        if parts and language.role(word) == Role.CONTENT:
            spans.append((size, parts))
    initials = [(size, "".join(text[0] for text, needed in parts if needed)) for size, parts in spans]
    exact = [size for size, found in initials if found == wanted]
    loose = [size for size, parts in spans if _gives(parts, wanted)]
    if language.head_first:
        loose += [size for size, found in initials if sorted(found) == sorted(wanted)]
        # After a preposition the words are likely to be the tail of a longer term.
        tails = {size for size, word in enumerate(reversed(words)) if language.role(word) in JOINING}
        loose += [size for size, parts in spans if size not in tails and _gives(parts[::-1], wanted)]
    return exact[0] if exact else max(loose, default=0)


@lru_cache(maxsize=1 << 16)
def _parts(word: str, language: Language) -> tuple[Part, ...]:
    pieces = re.split(r"[-/]", language.normalise(word))
    needed = (Role.CONTENT, Role.NUMBER)
    return tuple((plain, language.role(piece) in needed) for piece in pieces if (plain := _plain(piece)))


def _plain(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word))).lower()


def _gives(parts: Sequence[Part], wanted: str) -> bool:
    """Whether each part gives its initial and perhaps later letters, in order. A function word need not."""
    reached = {0}
    for text, needed in parts:
        following = set() if needed else set(reached)
        for place in reached:
            if wanted[place : place + 1] == text[0]:
                for letter in text if needed else text[0]:
                    if wanted[place : place + 1] == letter:
                        place += 1
                        following.add(place)
        if not (reached := following):
            return False
    return len(wanted) in reached
