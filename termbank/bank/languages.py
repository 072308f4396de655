"""The language that a user names, and the pool in which its terms are analysed."""

import re
import unicodedata

from django.utils.translation import gettext as _

from extraction.languages import LANGUAGES, get_language, pool
from termbank.errors import UserError
from termbank.formats.tags import normalise_tag

HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003134f]")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def pool_of(language: str) -> str:
    """The pool of a language that can be analysed."""
    found = pool(normalise_tag(language))
    if found is None:
        raise UserError(
            _("The language “%(tag)s” cannot be analysed. Choose one of %(known)s.")
            % {"tag": language, "known": ", ".join(LANGUAGES)}
        )
    return found


def fold(text: str) -> str:
    """The form that search compares: without case, accents, full and half width, or script."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_ACCENTS)
    if HAN.search(plain):
        plain = get_language("zh").normalise(plain)
    return " ".join(unicodedata.normalize("NFC", plain).replace("\0", "").split())
