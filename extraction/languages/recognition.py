"""Notice a text that is not in the language it was said to be in."""

import re

from extraction.errors import ExtractionError
from extraction.languages import LANGUAGES, Language, get_language

SAMPLE = 3000
HAN = re.compile("[\u3400-\u9fff]")
KANA = re.compile("[\u3041-\u30fa]")
LATIN = re.compile("[A-Za-z]")
LETTER = re.compile(r"[^\W\d_]")
WORD = re.compile(r"[^\W\d_]+")


def check_language(text: str, language: Language) -> None:
    """Technical texts quote other languages and code, so only a plain mismatch is refused."""
    if len(text) > 4 * SAMPLE:
        text = "\n".join(text[start : start + SAMPLE] for start in range(0, len(text), len(text) // 4))
    found = _other_language(text, language)
    if found:
        raise ExtractionError(f"The text looks like {found}, not {language.name}.")


def _other_language(text: str, language: Language) -> str | None:
    wide = (len(text.encode(errors="replace")) - len(text)) / 2
    if not language.spaced and wide > len(text) / 5 and HAN.search(text) and not KANA.search(text):
        return None  # the common case, without counting
    han = len(HAN.findall(text))
    if han and len(KANA.findall(text)) > han / 3:
        return "Japanese"
    if not language.spaced and han > len(text) / 50:
        return None
    letters = len(LETTER.findall(text))
    if language.spaced and han > letters / 3:
        return "Chinese"
    if language.spaced and letters > 20 and not LATIN.search(text):
        return "another language"
    words = WORD.findall(text.lower())
    spaced = [other for other in map(get_language, LANGUAGES) if other.spaced]
    best = max(spaced, key=lambda other: sum(word in other.roles for word in words))
    # Related languages share function words (de, la, en), and only the others tell them apart.
    telling = [word in best.roles for word in words if (word in best.roles) != (word in language.roles)]
    if sum(telling) >= max(0.75 * len(telling), len(words) / 10, 3):
        return best.name
    # Lists and tables have few function words in any language, so judge by the sentences.
    prose = [
        word for line in text.lower().splitlines() if line.count(" ") > 12 for word in WORD.findall(line)
    ]
    if len(prose) > 60 and sum(word in language.roles for word in prose) < len(prose) / 12:
        return "another language"
    return "another language" if not language.spaced and not han and letters > 20 else None
