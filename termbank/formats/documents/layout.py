"""Undo what page layout did to a text: broken lines, broken words, running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from extraction.languages import LANGUAGES, get_language

UNSPACED = "\u2e80-\u9fff\uff00-\uffef"
CODE_FONT = re.compile(r"(?i)courier|consol|menlo|monaco|mono(?!type)(?!.*cjk)|cmtt|typewriter")
BROKEN = "\ufffe"
"""Stands for a hyphen at the end of a line, which may or may not belong to the word."""

_BROKEN_WORD = re.compile(rf"(?<![\w-])([\w-]++){BROKEN}(\f?)(\w[\w-]*)")
_WORD = re.compile(r"\w+(?:-\w+)*")
_WORD_END = re.compile(f"[\\s{UNSPACED}]")
_ENDS_UNSPACED = re.compile(f"[{UNSPACED}]")
_NEEDLESS_SPACE = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_ITEM = re.compile(
    r"\f*(?:[•·▪●◦*–—-]\s|[•▪●\uf0b7]|\(?(?:\d{1,2}|[a-z])[.)]\s|\d+(?:\.\d+)+\s|[一二三四五六七八九十]+、)"
)
_PAGE_NUMBER = re.compile(
    r"(?i)\W*+(?:page|página|pág\.|第)?\s*+(?:\d++|[ivx]++|[Ⅰ-ⅻ])\s*+(?:(?:/|of|de|sur)\s*+\d++|页)?\W*+"
)
_DIGITS = re.compile(r"\d+")


class Line(NamedTuple):
    text: str
    full: bool
    """The line ended because the next word did not fit."""
    marginal: bool = False
    """It lies where a running head or foot could."""


def flow(text: str) -> str:
    """Collapse the white space of markup. Between Chinese characters a line break is no space."""
    return _NEEDLESS_SPACE.sub("", " ".join(text.split()))


def first_word(text: str) -> str:
    """Empty where a line may break anywhere, as in Chinese."""
    return _WORD_END.split(text, maxsplit=1)[0]


def reflow(pages: Sequence[Sequence[Line]]) -> list[str]:
    """Paragraphs, with a form feed where each page begins."""
    return _mend_words(list(_paragraphs(_without_running_heads(pages))))


def _without_running_heads(pages: Sequence[Sequence[Line]]) -> Iterator[list[Line]]:
    def shape(line: Line) -> str:
        return _DIGITS.sub("0", line.text)

    seen = Counter(text for page in pages for text in {shape(line) for line in page if line.marginal})
    # A head that names the chapter runs for a few pages only.
    enough = 2 if len(pages) < 6 else 3
    for page in pages:
        yield [
            line
            for line in page
            if not (line.marginal and (seen[shape(line)] >= enough or _PAGE_NUMBER.fullmatch(line.text)))
        ]


def _paragraphs(pages: Iterable[list[Line]]) -> Iterator[str]:
    parts: list[str] = []
    turned, continues = "", False
    for page in pages:
        turned += "\f"
        for line in page:
            if continues and not _ITEM.match(line.text):
                parts[-1] = _ending(parts[-1], line.text)
            else:
                yield "".join(parts)
                parts = []
            parts.append(turned + line.text)
            turned, continues = "", line.full
    yield "".join(parts)


def _ending(line: str, following: str) -> str:
    if line[-1] in "-‐\u00ad" and line[-2:-1].isalpha():
        return line[:-1] + BROKEN
    return line if _ENDS_UNSPACED.search(line[-1] + following[0]) else line + " "


def _is_word(text: str) -> bool:
    languages = [language for language in map(get_language, LANGUAGES) if language.spaced]
    return len(text) > 2 and any(language.general_frequency(text) > 1e-7 for language in languages)


def _mend_words(paragraphs: list[str]) -> list[str]:
    """A broken word is spelt as the rest of the document spells it, or else as general language does."""
    whole = "\n".join(paragraphs)
    if BROKEN not in whole:
        return paragraphs
    words = Counter(_WORD.findall(_BROKEN_WORD.sub(" ", whole).lower()))

    def mend(match: re.Match[str]) -> str:
        head, tail = match[1].lower(), match[3].lower()
        closed, hyphenated = words[head + tail], words[f"{head}-{tail}"]
        if closed or hyphenated:
            keep = hyphenated > closed
        else:
            keep = not match[3][0].islower() or (
                _is_word(head) and _is_word(tail) and not _is_word(head + tail)
            )
        return match[1] + "-" * keep + match[2] + match[3]

    return [_BROKEN_WORD.sub(mend, paragraph).replace(BROKEN, "") for paragraph in paragraphs]
