"""Text as search and sorting compare it."""

import re
import unicodedata

from extraction.languages import get_language

HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003134f]")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def fold(text: str) -> str:
    """The form that search compares: without case, accents, full and half width, or script."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_ACCENTS)
    if HAN.search(plain):
        plain = get_language("zh").normalise(plain)
    return " ".join(unicodedata.normalize("NFC", plain).replace("\0", "").split())
