"""Names for an entry's fields and coded values, in the reader's language."""

from django.conf.locale import LANG_INFO
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from termbank.web.labels import language_label

FIELDS = {
    "term": _("Term"),
    "acceptability": _("Status"),
    "part_of_speech": _("Part of speech"),
    "type": _("Type"),
    "gender": _("Gender"),
    "usage_note": _("Usage note"),
    "definition": _("Definition"),
    "definition_source": _("Definition source"),
    "example": _("Example"),
    "example_source": _("Example source"),
    "note": _("Note"),
    "note_source": _("Note source"),
    "source": _("Source"),
    "extra": _("Kept field"),
    "subject": _("Subject field"),
    "life": _("Life"),
    "broader": _("Broader"),
    "narrower": _("Narrower"),
    "related": _("Related"),
    "superseded_by": _("Superseded by"),
    "supersedes": _("Supersedes"),
}
VALUES = {
    "acceptability": {"preferred": _("preferred"), "admitted": _("admitted"), "deprecated": _("deprecated")},
    "part_of_speech": {
        "noun": _("noun"),
        "verb": _("verb"),
        "adjective": _("adjective"),
        "adverb": _("adverb"),
        "properNoun": _("proper noun"),
    },
    "type": {
        "fullForm": _("full form"),
        "abbreviation": _("abbreviation"),
        "acronym": _("acronym"),
        "shortForm": _("short form"),
        "variant": _("variant"),
        "phrase": _("phrase"),
    },
    "gender": {"masculine": _("masculine"), "feminine": _("feminine"), "neuter": _("neuter")},
    "life": {
        "valid": pgettext_lazy("entry", "valid"),
        "superseded": _("superseded"),
        "retired": _("retired"),
    },
}


def field_label(field: str) -> str:
    return str(FIELDS.get(field, field))


def value_label(value: str, field: str) -> str:
    return str(VALUES.get(field, {}).get(value, value))


def language_name(tag: str) -> str:
    """Without its region, which the tag beside it shows. Empty for a language that has no name here."""
    base = tag.partition("-")[0]
    if (label := language_label(base)) != base:
        return label
    name = LANG_INFO[base].get("name") if base in LANG_INFO else None
    return gettext(str(name)) if name else ""
