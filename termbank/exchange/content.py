"""Comparing and combining entries in their stored form, `Entry.to_json()`."""

from collections.abc import Iterable
from typing import NamedTuple

from termbank.formats.records import Json

Texts = frozenset[tuple[str, str]]


def texts(content: Json) -> Texts:
    """Each term's language and text."""
    return frozenset(
        (section["language"], term["text"])
        for section in content["sections"]
        for term in section.get("terms", ())
    )


def languages(content: Json) -> set[str]:
    return {section["language"] for section in content["sections"]}


class Scope(NamedTuple):
    """The languages and fields that a file uses anywhere. It says nothing about the others."""

    languages: set[str]
    of_entries: set[str]
    of_sections: set[str]
    of_terms: set[str]

    @classmethod
    def of(cls, contents: Iterable[Json]) -> "Scope":
        scope = cls(set(), set(), set(), set())
        for content in contents:
            scope.of_entries.update(content)
            for section in content["sections"]:
                scope.languages.add(section["language"])
                scope.of_sections.update(section)
                for term in section.get("terms", ()):
                    scope.of_terms.update(term)
        return scope

    def update(self, current: Json, incoming: Json) -> Json:
        """The incoming entry, with what the current one holds outside this scope."""
        old = {section["language"]: section for section in current["sections"]}
        sections = [self._section(old.get(new["language"], {}), new) for new in incoming["sections"]]
        sections += [section for tag, section in old.items() if tag not in self.languages]
        order = {tag: place for place, tag in enumerate(old)}
        sections.sort(key=lambda section: order.get(section["language"], len(order)))
        return _outside(current, self.of_entries) | incoming | {"sections": sections}

    def _section(self, current: Json, incoming: Json) -> Json:
        old = {term["text"]: term for term in current.get("terms", ())}
        terms = [_outside(old.get(new["text"], {}), self.of_terms) | new for new in incoming.get("terms", ())]
        return _outside(current, self.of_sections) | incoming | ({"terms": terms} if terms else {})


def _outside(fields: Json, scope: set[str]) -> Json:
    return {name: value for name, value in fields.items() if name not in scope}
