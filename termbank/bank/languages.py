"""The language that a user names, and the pool in which its terms are analysed."""

from django.utils.translation import gettext as _

from extraction.languages import LANGUAGES, pool
from termbank.errors import UserError
from termbank.formats.tags import normalise_tag


def pool_of(language: str) -> str:
    """The pool of a language that can be analysed."""
    found = pool(normalise_tag(language))
    if found is None:
        raise UserError(
            _("The language “%(tag)s” cannot be analysed. Choose one of %(known)s.")
            % {"tag": language, "known": ", ".join(LANGUAGES)}
        )
    return found
