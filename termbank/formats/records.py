"""One concept's whole content as plain data: what files are read into and what the bank stores."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
# Fields that we do not model, in file order: {"name": ..., "value": ...} and whatever else a format needs.
Extra = list[Json]

PREFERRED, ADMITTED, DEPRECATED = "preferred", "admitted", "deprecated"
ACCEPTABILITIES = (PREFERRED, ADMITTED, DEPRECATED, "")
VALID, SUPERSEDED, RETIRED = "valid", "superseded", "retired"
LIVES = (VALID, SUPERSEDED, RETIRED)
BROADER, RELATED, SUPERSEDED_BY = "broader", "related", "superseded_by"
RELATIONS = (BROADER, RELATED, SUPERSEDED_BY)
_RANKS = {PREFERRED: 0, "": 1, ADMITTED: 2, DEPRECATED: 3}


@dataclass(slots=True)
class Term:
    text: str
    acceptability: str = ""
    part_of_speech: str = ""
    type: str = ""
    gender: str = ""
    usage_note: str = ""
    extra: Extra = field(default_factory=list)


@dataclass(slots=True)
class Statement:
    """A definition, note or example, and where it comes from."""

    text: str
    source: str = ""


@dataclass(slots=True)
class Relation:
    """A link to the concept whose id is `target`: broader, related or superseded_by."""

    type: str
    target: str


@dataclass(slots=True)
class Section:
    """What an entry says in one language, named by a BCP 47 tag."""

    language: str
    terms: list[Term] = field(default_factory=list)
    definitions: list[Statement] = field(default_factory=list)
    notes: list[Statement] = field(default_factory=list)
    examples: list[Statement] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    extra: Extra = field(default_factory=list)

    def ranked_terms(self) -> list[Term]:
        """In the order of ISO 10241-1: preferred, admitted, deprecated."""
        return sorted(self.terms, key=lambda term: _RANKS.get(term.acceptability, 1))

    def is_preferred(self, term: Term) -> bool:
        """A term with no status counts as preferred, unless another is marked so."""
        if term.acceptability:
            return term.acceptability == PREFERRED
        return all(other.acceptability != PREFERRED for other in self.terms)


@dataclass(slots=True)
class Entry:
    sections: list[Section] = field(default_factory=list)
    subjects: list[str] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    life: str = VALID
    extra: Extra = field(default_factory=list)

    @classmethod
    def of(cls, language: str, text: str, acceptability: str = "") -> "Entry":
        """An entry that holds one term."""
        return cls([Section(language, [Term(text, acceptability)])])

    def terms(self) -> Iterator[tuple[str, Term]]:
        """Every term with its language tag, in order."""
        return ((section.language, term) for section in self.sections for term in section.terms)

    def ranked_terms(self) -> Iterator[tuple[str, Term]]:
        """The same, with each language's preferred terms first."""
        return ((section.language, term) for section in self.sections for term in section.ranked_terms())

    @property
    def label(self) -> str:
        """The first language's best term."""
        return next((term.text for _tag, term in self.ranked_terms()), "")

    def section(self, language: str) -> Section | None:
        return next((section for section in self.sections if section.language == language), None)

    def open_section(self, language: str) -> Section:
        """The section in this language, added if it is new."""
        for section in self.sections:
            if section.language == language:
                return section
        self.sections.append(section := Section(language))
        return section

    def to_json(self) -> Json:
        """Plain dicts and lists, without the empty fields."""
        return _compact(self)

    @classmethod
    def from_json(cls, data: Json) -> "Entry":
        return cls(
            [_section(section) for section in data.get("sections", ())],
            list(data.get("subjects", ())),
            [Relation(**relation) for relation in data.get("relations", ())],
            data.get("life", VALID),
            list(data.get("extra", ())),
        )


_NESTED = frozenset({"sections", "relations", "terms", "definitions", "notes", "examples"})


def _compact(record: Any) -> Json:
    compact: Json = {}
    for name in record.__slots__:
        if value := getattr(record, name):
            compact[name] = [*map(_compact, value)] if name in _NESTED else value
    return compact


def _section(data: Json) -> Section:
    return Section(
        data["language"],
        [Term(**term) for term in data.get("terms", ())],
        [Statement(**item) for item in data.get("definitions", ())],
        [Statement(**item) for item in data.get("notes", ())],
        [Statement(**item) for item in data.get("examples", ())],
        list(data.get("sources", ())),
        list(data.get("extra", ())),
    )
