"""Reading SKOS and SKOS-XL."""

from contextlib import suppress
from urllib.parse import unquote

from termbank.formats.files import Decoded
from termbank.formats.records import (
    ACCEPTABILITIES,
    ADMITTED,
    LIVES,
    PREFERRED,
    RETIRED,
    SUPERSEDED,
    Entry,
    Json,
    Relation,
    Statement,
)
from termbank.formats.terms.result import Record
from termbank.formats.terms.skos import graph
from termbank.formats.terms.skos.graph import BLANK, Statements, Value
from termbank.formats.terms.skos.vocabulary import (
    BANK,
    CONCEPT,
    HIDDEN,
    LINK,
    PREFIXES,
    RELATIONS,
    SKOS,
    TERM_FIELDS,
)
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.terms.structured.json import load

_LABELS = {"prefLabel": PREFERRED, "altLabel": ADMITTED, "hiddenLabel": ""}
_STATEMENTS = {
    "skos:definition": "definitions",
    "skos:note": "notes",
    "skos:scopeNote": "notes",
    "skos:example": "examples",
}
_RELATIONS = {property: type for type, property in RELATIONS.items()}
_TERM_FIELDS = {property: field for field, property in TERM_FIELDS.items()}
_CONCEPT = ("rdf:type", Value(SKOS + "Concept", "", LINK))
_NOT_CONCEPTS = {SKOS + name for name in ("ConceptScheme", "Collection", "OrderedCollection")}
_SOURCES = ("dct:source", "http://purl.org/dc/elements/1.1/source")


def read_turtle(file: Decoded, intake: Intake) -> None:
    intake.result.format = "SKOS (Turtle)"
    _read(graph.from_turtle(file), intake)


def read_xml(file: Decoded, intake: Intake) -> None:
    intake.result.format = "SKOS (RDF/XML)"
    _read(graph.from_xml(file, intake), intake)


def _read(statements: Statements, intake: Intake) -> None:
    intake.result.origin = next(
        (unquote(name[len(BANK) :]) for name in statements if name.startswith(BANK)), ""
    )
    # Some schemes type their concepts only by a class of their own, or not at all.
    typed = [name for name, pairs in statements.items() if _CONCEPT in pairs]
    names = typed or [name for name, pairs in statements.items() if _labelled(pairs)]
    concepts = {name: _Concept(name, statements, intake) for name in names}
    for concept in concepts.values():
        concept.read(concepts)
    for name, pairs in statements.items():
        if name not in concepts and _labelled(pairs):
            intake.report("A labelled resource that is not a skos:Concept was skipped", name)
    for number, concept in enumerate(concepts.values(), 1):
        intake.add(concept.record._replace(line=number), concept.name)


def _labelled(pairs: list[tuple[str, Value]]) -> bool:
    if any(property == "rdf:type" and value.text in _NOT_CONCEPTS for property, value in pairs):
        return False
    return any(property in ("skos:prefLabel", "skosxl:prefLabel") for property, _ in pairs)


class _Concept:
    def __init__(self, name: str, statements: Statements, intake: Intake) -> None:
        self.name, self.statements, self.intake = name, statements, intake
        self.entry = Entry()
        ours = bool(intake.result.origin) and name.startswith(CONCEPT)
        id = unquote(name.removeprefix(CONCEPT)) if ours else name
        self.record = Record(self.entry, id, 0, ours=ours, approved=True if ours else None)

    def read(self, concepts: dict[str, "_Concept"]) -> None:
        rest = self._labels()
        for property, value in rest:
            if property == "skos:narrower" and value.text in concepts:
                concepts[value.text]._relate("broader", "skos:broader", Value(self.name, "", LINK))
            elif property in _RELATIONS and value.datatype == LINK:
                self._relate(_RELATIONS[property], property, value)
            elif not (self._describe(property, value) or self._in_language(property, value)):
                self._keep(self.entry.extra, property, value)
        if not self.record.ours and any(property == "dct:isReplacedBy" for property, _ in rest):
            self.entry.life = SUPERSEDED

    def _labels(self) -> list[tuple[str, Value]]:
        """Read the terms, and return the other statements."""
        labels: list[tuple[str, Value, list[tuple[str, Value]] | None]] = []
        rest = []
        for property, value in self.statements[self.name]:
            prefix, _, kind = property.partition(":")
            if kind in _LABELS and prefix == "skos":
                labels.append((kind, value, None))
            elif (
                kind in _LABELS and prefix == "skosxl" and (form := self._first(value, "skosxl:literalForm"))
            ):
                labels.append((kind, form, self.statements[value.text]))
            else:
                rest.append((property, value))
        if not self.record.ours:
            labels.sort(key=lambda label: list(_LABELS).index(label[0]))
        described = {form for _, form, details in labels if details}
        plain = {form for _, form, details in labels if not details}
        headed = {form.language for kind, form, details in labels if kind == "prefLabel" and not details}
        for kind, form, details in labels:
            if kind == "prefLabel" and form not in plain and form.language in headed:
                message = "A SKOS-XL label that contradicts the preferred label was kept as a plain field"
                self.intake.report(message, self.name)
                self.entry.extra.append({"name": "label", "value": form.text, "language": form.language})
                continue
            if (details or form not in described) and (
                section := self.intake.section(self.entry, form.language, self.name)
            ):
                term = self.intake.term(
                    section, form.text if self.record.ours else form.text.strip(), self.name
                )
                if not (details and self.record.ours):
                    term.acceptability, term.type = _LABELS[kind], HIDDEN if kind == "hiddenLabel" else ""
                for property, value in details or ():
                    field = _TERM_FIELDS.get(property)
                    if field and (field != "acceptability" or value.text in ACCEPTABILITIES):
                        setattr(term, field, value.text)
                    elif property not in ("rdf:type", "skosxl:literalForm"):
                        self._keep(term.extra, property, value)
        return rest

    def _relate(self, type: str, property: str, value: Value) -> None:
        if self.record.ours and value.text.startswith(CONCEPT):
            self.entry.relations.append(Relation(type, unquote(value.text.removeprefix(CONCEPT))))
        elif self.record.ours:
            self.entry.extra.append(_field(property, value))
        else:
            self.intake.link(self.entry, Relation(type, value.text), _field(property, value), self.name)

    def _describe(self, property: str, value: Value) -> bool:
        """Take a statement about the concept as a whole."""
        if property == "dct:subject" and not value.datatype:
            self.entry.subjects.append(value.text)
        elif property == "owl:deprecated":
            if value.text in ("true", "1"):
                life = self._first(Value(self.name, "", LINK), "tb:life")
                self.entry.life = life.text if life and life.text in LIVES else RETIRED
        elif property == "tb:revision" and value.text.isdecimal():
            self.record = self.record._replace(revision=int(value.text[:18]))
        elif property == "tb:draft":
            self.record = self.record._replace(approved=value.text != "true")
        else:
            in_bank = property in ("skos:inScheme", "skos:topConceptOf") and value.text.startswith(BANK)
            return in_bank or property == "tb:life" or (property, value) == _CONCEPT
        return True

    def _in_language(self, property: str, value: Value) -> bool:
        text = self._first(value, "rdf:value") or value
        if not text.language and (text.datatype or property not in _STATEMENTS or not self.intake.tag("")):
            return False
        if not (section := self.intake.section(self.entry, text.language, self.name)):
            return True
        if property in _STATEMENTS:
            source = self._first(value, *_SOURCES)
            getattr(section, _STATEMENTS[property]).append(
                Statement(text.text, source.text if source else "")
            )
        elif property in _SOURCES:
            section.sources.append(text.text)
        else:
            self._keep(section.extra, property, text._replace(language=""))
        return True

    def _keep(self, extra: list[Json], property: str, value: Value) -> None:
        value = self._first(value, "rdf:value") or value
        if property == "tb:fields":
            with suppress(ValueError):
                if isinstance(kept := load(self.intake.name, value.text), list) and all(
                    isinstance(part, dict) for part in kept
                ):
                    extra += kept
                    return
        if value.datatype == BLANK:
            self.intake.report(f"A value of {property[:100]} that has no text was skipped", self.name)
        else:
            extra.append(_field(property, value))

    def _first(self, node: Value, *properties: str) -> Value | None:
        pairs = self.statements.get(node.text, ()) if node.datatype in (LINK, BLANK) else ()
        return next((value for property, value in pairs if property in properties), None)


def _field(property: str, value: Value) -> Json:
    """A statement that we do not model. Its datatype, even if empty, marks it as RDF for the writer."""
    prefix, _, rest = property.partition(":")
    field = {"name": PREFIXES[prefix] + rest if prefix in PREFIXES else property, "value": value.text}
    return field | {"datatype": value.datatype} | ({"language": value.language} if value.language else {})
