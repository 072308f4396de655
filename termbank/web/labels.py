"""Names for the codes that the lower layers use, in the reader's language."""

from collections.abc import Iterable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from extraction.languages import LANGUAGES
from extraction.learning.reasons import TEMPLATES, Reason

_LANGUAGES = {
    "zh": _("Chinese"),
    "zh-Hant": _("Traditional Chinese"),
    "es": _("Spanish"),
    "en": _("English"),
    "fr": _("French"),
}
_METHODS = {"learned": _("Learned"), "position": _("Position"), "keyness": _("Keyness")}
REJECTIONS = {
    "general": _("General word"),
    "fragment": _("Fragment"),
    "off-topic": _("Off topic"),
    "name": _("Proper name"),
    "duplicate": _("Duplicate"),
}


def language_label(tag: str) -> str:
    return str(_LANGUAGES.get(tag, tag))


def method_label(method: str) -> str:
    return str(_METHODS.get(method, method))


def reason_label(reason: Reason) -> str:
    return gettext(TEMPLATES[reason.code]) % reason.values


def language_choices(tags: Iterable[str] = LANGUAGES) -> list[tuple[str, str]]:
    return [(tag, language_label(tag)) for tag in tags]
