"""Showing an `Entry`, its form and its differences."""

from django import template

from extraction.languages import pool
from termbank.bank.search import headword
from termbank.formats.difference import ADDED, REMOVED, Difference, Piece, extra_lines
from termbank.formats.records import Entry, Section, Term
from termbank.web import entry_labels
from termbank.web.entry_form import kept_fields

register = template.Library()
register.filter("field_label", entry_labels.field_label)
register.filter("value_label", entry_labels.value_label)
register.filter("language_name", entry_labels.language_name)
register.filter("extra_lines", extra_lines)
register.filter("kept_fields", kept_fields)


@register.filter
def side_by_side(entry: Entry) -> list[Section]:
    """The languages that editors can extract in come first."""
    return sorted(entry.sections, key=lambda section: pool(section.language) is None)


@register.inclusion_tag("entry/term.html")
def entry_name(entry: Entry, language: str = "") -> dict[str, str]:
    tag, term = headword(entry, language=language)
    return {"tag": tag, "text": term.text}


@register.filter
def grammar(term: Term) -> list[str]:
    fields = ("type", "part_of_speech", "gender")
    return [entry_labels.value_label(value, name) for name in fields if (value := getattr(term, name))]


@register.filter
def pieces(difference: Difference) -> list[Piece]:
    """A coded value is named and replaced whole."""
    if difference.field not in entry_labels.VALUES:
        return difference.redline
    sides = ((REMOVED, difference.before), (ADDED, difference.after))
    return [Piece(kind, entry_labels.value_label(value, difference.field)) for kind, value in sides if value]


@register.inclusion_tag("entry/choice.html")
def term_choice(field: str, value: str) -> dict[str, object]:
    """An imported value that is none of ours stays on offer."""
    options = {"": "–", **entry_labels.VALUES[field]}
    options.setdefault(value, value)
    return {"field": field, "value": value, "options": options.items()}
