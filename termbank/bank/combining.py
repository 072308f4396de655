"""Two entries as one that says all that either did. It uses no database."""

from collections.abc import Iterable
from copy import deepcopy
from typing import TypeVar

from termbank.formats.records import Entry, Section, Term

T = TypeVar("T")


def combine(kept: Entry, other: Entry) -> Entry:
    """What `kept` says comes first, and its life stands."""
    entry = deepcopy(kept)
    entry.sections = combine_sections([*entry.sections, *deepcopy(other.sections)])
    for name in ("subjects", "relations", "extra"):
        _extend(getattr(entry, name), deepcopy(getattr(other, name)))
    return entry


def combine_sections(sections: Iterable[Section]) -> list[Section]:
    """One section for each language."""
    found: dict[str, Section] = {}
    for section in sections:
        first = found.setdefault(section.language, section)
        if first is section:
            continue
        for term in section.terms:
            if namesake := next((held for held in first.terms if held.text == term.text), None):
                _absorb(namesake, term)
            else:
                first.terms.append(term)
        for name in ("definitions", "notes", "examples", "sources", "extra"):
            _extend(getattr(first, name), getattr(section, name))
    return list(found.values())


def _absorb(term: Term, other: Term) -> None:
    """Where the two disagree, the other's value stays as a kept field."""
    for name in ("acceptability", "part_of_speech", "type", "gender", "usage_note"):
        ours, theirs = getattr(term, name), getattr(other, name)
        if not ours:
            setattr(term, name, theirs)
        elif theirs and theirs != ours:
            _extend(term.extra, [{"name": f"merged {name.replace('_', ' ')}", "value": theirs}])
    _extend(term.extra, other.extra)


def _extend(items: list[T], more: Iterable[T]) -> None:
    for item in more:
        if item not in items:
            items.append(item)
