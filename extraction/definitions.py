"""Sentences that define a candidate, found by the phrases that introduce a definition."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Bools, spread_sample
from extraction.languages import Language, Role
from extraction.tokens import Tokens

REACH = 14
"""Tokens after a term in which a cue may stand, since a gloss in brackets often comes between."""
MOST_READ = 300
SENTENCE = range(6, 120)
"""In tokens."""
_GLOSS = r"[\s”\"»’]*(?:[(（][^()（）]*[)）][\s,，]*)?"


class Definition(NamedTuple):
    document: int
    start: int
    end: int
    """Of the sentence."""
    term_start: int
    term_end: int


def find_definitions(analysis: Analysis, number: int, limit: int = 3) -> list[Definition]:
    """Explicit ones (X is defined as) come before those that only look like one (X is a)."""
    tokens, candidates = analysis.tokens, analysis.candidates
    span = slice(*candidates.offsets[number : number + 2])
    starts = candidates.starts[span]
    ends = starts + candidates.lengths[span]
    cue, role = _cues(tokens), tokens.lexicon.role
    before = tokens.stem.take(starts[:, None] - np.arange(1, 5), mode="clip")
    opening = np.flatnonzero((role[before[:, :2]] == Role.BREAK).any(1))
    likely = np.asarray(cue[before].any(1))
    likely[opening] |= cue[tokens.stem.take(ends[opening, None] + np.arange(REACH), mode="clip")].any(1)
    rows = np.flatnonzero(likely)
    found = []
    for row in rows[spread_sample(np.array([len(rows)]), MOST_READ)[1]]:
        start, end = int(starts[row]), int(ends[row])
        if (strength := _strength(tokens, start, end)) is not None:
            first, last = _sentence(tokens, start, end)
            if last - first in SENTENCE:
                found.append((strength, first, last, start, end))
    distinct: dict[str, tuple[int, ...]] = {}
    for _, first, last, start, end in sorted(found):
        distinct.setdefault(tokens.spell(first, last).strip(), (first, last, start, end))
    return [
        Definition(
            int(tokens.document_of(np.array(start))),
            *(tokens.start(first), int(tokens.end[last - 1]), tokens.start(start), int(tokens.end[end - 1])),
        )
        for first, last, start, end in list(distinct.values())[:limit]
    ]


def _cues(tokens: Tokens) -> Bools:
    """The stems that make an occurrence worth reading: the rarest word of each phrase."""
    language, cue = tokens.language, np.zeros(len(tokens.lexicon.stems), bool)
    for phrase in "|".join((language.defines, language.names, language.describes)).split("|"):
        stems = tokens.lexicon.numbers(map(language.stem, language.words(phrase)))
        if (stems >= 0).all():
            cue[stems[tokens.counts[stems].argmin()]] = True
    return cue


def _strength(tokens: Tokens, start: int, end: int) -> int | None:
    """0 for an explicit definition, 1 for a likely one."""
    normalise = tokens.language.normalise
    before = normalise(tokens.spell(max(start - 8, 0), start)).lower()
    after = normalise(tokens.spell(end, end + REACH + 4)).lower()
    opens, defines, names, describes = _patterns(tokens.language)
    if (names.search(before) and not _continues(tokens, end)) or (
        opens.search(before) and defines.match(after)
    ):
        return 0
    return 1 if opens.search(before) and describes.match(after) else None


def _continues(tokens: Tokens, end: int) -> bool:
    """In "se denomina red neuronal", what is named is not "red"."""
    following, next_but_one = tokens.lexicon.role[tokens.stem.take([end, end + 1], mode="clip")]
    return bool(
        following == Role.CONTENT or (following == Role.LINK and next_but_one in (Role.CONTENT, Role.ARTICLE))
    )


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], ...]:
    determiners = [word for word, role in language.roles.items() if role in (Role.ARTICLE, Role.DETERMINER)]
    article = f'(?:(?:{"|".join(determiners)}|所谓)\\s*)?[\\s“"«‘]*$'
    edge = r"(?![a-zà-ÿ])" if language.spaced else ""
    return (
        re.compile(rf"[\n.。!?;:,、)]\s*{article}"),
        re.compile(f"{_GLOSS}(?:{language.defines}){edge}"),
        re.compile(rf"(?:{language.names})\s*{article}"),
        re.compile(f"{_GLOSS}(?:{language.describes}){edge}"),
    )


def _sentence(tokens: Tokens, start: int, end: int) -> tuple[int, int]:
    def stops(place: int) -> bool:
        stem = tokens.lexicon.stems[tokens.stem[place]]
        return stem in "\n。!?" or (
            stem == "." and bool(tokens.spaced[place + 1] or not tokens.word[place + 1])
        )

    first, last = start, end
    while start - first < SENTENCE.stop and not stops(first - 1):
        first -= 1
    while last - end < SENTENCE.stop and not stops(last):
        last += 1
    return first, last + bool(tokens.word[last])
