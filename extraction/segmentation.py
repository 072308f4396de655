"""Text as units: known terms whole, and dictionary words between them."""

from collections.abc import Iterable
from typing import NamedTuple

from extraction.corpus import Corpus
from extraction.hashing import hash_strings
from extraction.languages import Language
from extraction.matching import Matcher
from extraction.tokens import Tokens

KNOWN_TERM = ("tm",)


class Unit(NamedTuple):
    text: str
    start: int
    end: int
    known: bool
    tags: tuple[str, ...]
    """Every part of speech that the unit may have."""


def segment(text: str, language: Language, known: Iterable[str]) -> list[Unit]:
    """Where known terms overlap, the longest wins, then the leftmost. Spaces belong to no unit."""
    tokens = Tokens.from_corpus(Corpus.from_texts([text], language))
    taken = bytearray(len(text))
    units = []
    spans = key_spans(tokens, map(language.key, known))
    for start, end, _ in sorted(spans, key=lambda span: (span[0] - span[1], span[0])):
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            units.append(Unit(text[start:end], start, end, True, KNOWN_TERM))
    for place in tokens.word.nonzero()[0].tolist():
        free = [at for at in range(tokens.start(place), tokens.end[place]) if not taken[at]]
        if free:
            word = text[free[0] : free[-1] + 1]
            units.append(Unit(word, free[0], free[-1] + 1, False, language.tags(word)))
    return sorted(units, key=lambda unit: unit.start)


def key_spans(tokens: Tokens, keys: Iterable[str]) -> list[tuple[int, int, str]]:
    """The start, end and key of every occurrence in one text, nested and overlapping ones included."""
    wanted = list(set(keys) - {""})
    key_of = dict(zip(hash_strings(wanted).value.tolist(), wanted, strict=True))
    matches = Matcher(tokens).find(wanted)
    found = zip(matches.spans(tokens), matches.hash.tolist(), strict=True)
    return [(start, end, key_of[hashed]) for (start, end), hashed in found]
