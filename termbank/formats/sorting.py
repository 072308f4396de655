"""The order of terms in a list or an index."""

import re
from functools import lru_cache
from typing import Any

from termbank.formats.folding import HAN, fold

# PostgreSQL limits the size of an indexed value, and pinyin makes a text several times longer.
SIGNIFICANT = 150
_TILDE_N = re.compile("[ñÑ]|[nN]\u0303")


def sort_key(text: str, tag: str) -> str:
    """Alphabetical without case or accents. Chinese goes by pinyin, and the Spanish ñ follows n."""
    language = tag.partition("-")[0]
    plain = fold(_TILDE_N.sub("n~", text) if language == "es" else text)[:SIGNIFICANT]
    if language != "zh" or not HAN.search(plain):
        return plain
    import rjieba

    # A character's reading depends on its word (重量, 重复), and words repeat, so each is read once.
    return "".join(map(_reading, rjieba.cut(plain, False)))


@lru_cache(maxsize=100_000)
def _reading(word: str) -> str:
    """Syllable, tone and then the character, as dictionaries order them: 西安 comes before 先."""
    from pypinyin import Style, lazy_pinyin

    one_by_one: Any = list  # the stubs do not know that this may give a list
    syllables = lazy_pinyin(word, Style.TONE3, errors=one_by_one, neutral_tone_with_five=True)
    return "".join(
        syllable + character if HAN.match(character) else character
        for syllable, character in zip(syllables, word, strict=True)
    )
