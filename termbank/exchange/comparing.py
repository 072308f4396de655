"""Two versions of an entry, field by field."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from termbank.formats.records import Entry, Extra, Statement, Term


class Difference(NamedTuple):
    field: str
    language: str
    in_bank: list[str]
    in_file: list[str]


def differences(in_bank: Entry, in_file: Entry) -> list[Difference]:
    left, right = dict(_fields(in_bank)), dict(_fields(in_file))
    rows = [Difference(*key, left.get(key, []), right.get(key, [])) for key in left | right]
    return [row for row in rows if row.in_bank != row.in_file]


def _fields(entry: Entry) -> Iterator[tuple[tuple[str, str], list[str]]]:
    for section in entry.sections:
        tag = section.language
        yield (_("Terms"), tag), [_term(term) for term in section.terms]
        yield (_("Definitions"), tag), _statements(section.definitions)
        yield (_("Notes"), tag), _statements(section.notes)
        yield (_("Examples"), tag), _statements(section.examples)
        yield (_("Sources"), tag), section.sources
        yield (_("Other fields"), tag), _extra(section.extra)
    yield (_("Subjects"), ""), entry.subjects
    yield (_("Relations"), ""), [f"{relation.type}: {relation.target}" for relation in entry.relations]
    yield (_("Status"), ""), [entry.life]
    yield (_("Other fields"), ""), _extra(entry.extra)


def _term(term: Term) -> str:
    facts = (term.acceptability, term.part_of_speech, term.type, term.gender, term.usage_note)
    details = ", ".join(filter(None, [*facts, *_extra(term.extra)]))
    return f"{term.text} ({details})" if details else term.text


def _statements(statements: list[Statement]) -> list[str]:
    return [f"{item.text} [{item.source}]" if item.source else item.text for item in statements]


def _extra(extra: Extra) -> list[str]:
    return [f"{item.get('name', '')}: {item.get('value', '')}" for item in extra]
