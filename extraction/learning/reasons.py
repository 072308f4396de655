"""Why a candidate has its place, in an editor's words.

The model says which groups of features moved the score most. A group is named only where the plain
fact behind it agrees, so a reason is never false.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Floats, Ints
from extraction.formulas import SIGNIFICANT
from extraction.known import Known
from extraction.learning.table import GROUPS, Table
from extraction.methods.position import FIRST, LAST

MOST = 4
SMALLEST_EFFECT = 0.15
TEMPLATES = {
    "specific": "%(word)s is %(count)d times as common here as in general language",
    "unheard": "%(word)s hardly occurs in general language",
    "general": "made of words that are common in general language",
    "frequent": "occurs %(count)d times",
    "rare": "occurs only once",
    "clustered": "its words come in bursts, as a text's subjects do",
    "bound": "its words stay together",
    "loose": "its words are mostly seen apart",
    "free": "stands on its own %(count)d%% of the time",
    "fragment": "mostly seen inside longer phrases",
    "phrase": "used as a noun phrase",
    "no-phrase": "does not look like a noun phrase",
    "capitals": "written with capitals, like a name or an abbreviation",
    "first": "begins with %(word)s, like %(count)d terms in the bank",
    "last": "ends in %(word)s, like %(count)d terms in the bank",
    "builds": "all its words occur in the bank's terms",
    "inside": "%(count)d%% of its occurrences lie inside known terms",
    "accepted": "resembles candidates that were accepted",
    "rejected": "resembles candidates that were rejected",
}
CODES = list(TEMPLATES)
UNFAVOURABLE = frozenset({"general", "rare", "loose", "fragment", "no-phrase", "inside", "rejected"})


class Reason(NamedTuple):
    code: str
    values: dict[str, str | int]
    favourable: bool
    text: str
    """In English."""


def choose_reasons(analysis: Analysis, table: Table, known: Known, effects: Floats) -> Ints:
    """For each candidate, `MOST` rows of a code's number (-1 for none), a count and a word's number."""
    facts = _facts(analysis, table, known)
    strength = np.array(
        [
            effects[:, GROUPS.index(facts[code][0])] * (-1 if code in UNFAVOURABLE else 1) * facts[code][1]
            for code in CODES
        ],
        np.float32,
    ).T
    chosen = np.argsort(-strength, axis=1, kind="stable")[:, :MOST]
    reasons = np.zeros((*chosen.shape, 3), np.int32)
    reasons[..., 0] = np.where(np.take_along_axis(strength, chosen, 1) >= SMALLEST_EFFECT, chosen, -1)
    for number, code in enumerate(CODES):
        rows, columns = np.nonzero(reasons[..., 0] == number)
        for column, values in enumerate(facts[code][2:], 1):
            reasons[rows, columns, column] = values[rows]
    return reasons


def read_reasons(analysis: Analysis, rows: list[list[int]]) -> list[Reason]:
    words = analysis.tokens.lexicon.words
    return [_reason(code, count, words[word]) for code, count, word in rows if code >= 0]


@lru_cache(maxsize=1 << 16)
def _reason(number: int, count: int, word: str) -> Reason:
    code = CODES[number]
    values: dict[str, str | int] = {"word": word, "count": count}
    used = {name: value for name, value in values.items() if f"({name})" in TEMPLATES[code]}
    return Reason(code, used, code not in UNFAVOURABLE, TEMPLATES[code] % used)


def _facts(analysis: Analysis, table: Table, known: Known) -> dict[str, tuple[Any, ...]]:
    """For each code: its group, where it is true, and then the count and the word if it has them."""
    tokens, candidates = analysis.tokens, analysis.candidates
    rows, frequency, several = np.arange(len(analysis)), analysis.frequency, candidates.length > 1
    keyest = np.where(candidates.filled, analysis.word_keyness[candidates.stems], -np.inf).argmax(1)
    stem = candidates.stems[rows, keyest]
    written = tokens.lexicon.plainest
    elsewhere = analysis.word_elsewhere[stem]
    ratio = tokens.counts[stem] / tokens.total / elsewhere.clip(1e-9)
    heard, key = elsewhere > 3e-7, analysis.word_keyness[stem] >= SIGNIFICANT
    first, last = known.positions[candidates.stems[:, 0], FIRST], known.positions[candidates.last, LAST]
    in_bank = (known.positions.sum(1) > 0)[candidates.stems] | ~candidates.filled
    free, phrase, together = table["free.both"], table["grammar.phrase"], table["bound.of_all_but_head"]
    return {
        "specific": ("specific", heard & key & (ratio >= 3), ratio, written[stem]),
        "unheard": ("specific", ~heard, frequency, written[stem]),
        "general": ("specific", table["specific.general_min"] > 3.3),
        "frequent": ("frequent", frequency > 2, frequency),
        "rare": ("frequent", frequency == 1),
        "clustered": ("clustered", table["clustered.gap_mean"] < -0.3),
        "bound": ("bound", (frequency > 1) & (table["bound.likelihood"] > np.log1p(SIGNIFICANT))),
        "loose": ("bound", several & (np.maximum(together, table["bound.of_all_but_modifier"]) < -1.5)),
        "free": ("free", (frequency > 1) & (free >= 0.3), np.round(100 * free)),
        "fragment": ("free", free < 0.3),
        "phrase": ("grammar", phrase > 0.5),
        "no-phrase": ("grammar", phrase < 0.3),
        "capitals": ("spelling", table["spelling.no_capital"] < 0.3),
        "first": ("first", first > 1, first, written[candidates.stems[:, 0]]),
        "last": ("last", last > 1, last, written[candidates.last]),
        "builds": ("builds", several & in_bank.all(1)),
        "inside": ("inside", known.cover.nested >= 0.3, np.round(100 * known.cover.nested)),
        "accepted": ("decided", True),
        "rejected": ("decided", True),
    }
