"""Reading Glossarist YAML: a concept and its languages in one file, in separate files, or in one document."""

from collections.abc import Iterator
from typing import Any

from termbank.formats.files import Decoded
from termbank.formats.records import Entry, Json, Section
from termbank.formats.terms.result import Record
from termbank.formats.terms.structured.fields import Field, put_on_entry, put_on_section, put_on_term
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.terms.structured.yaml import documents

_STATEMENTS = {"definition": "definition", "notes": "note", "examples": "example"}
_SOURCES = ("sources", "authoritative_source")


def read_file(file: Decoded, intake: Intake) -> None:
    read_files([file], intake)


def read_files(files: list[Decoded], intake: Intake) -> None:
    intake.result.format = "Glossarist YAML"
    concepts: list[tuple[Json, str, int]] = []
    localized: dict[str, tuple[Json, str]] = {}
    for file in files:
        for line, document in documents(file.name, file.text):
            place = f"{file.name} line {line}"
            own = document if isinstance(document, dict) else {}
            data = {**own, **own["data"]} if isinstance(own.get("data"), dict) else dict(own)
            data.pop("data", None)
            uuid = _text(own.get("id"))
            if "terms" in data:
                localized[uuid if uuid and uuid not in localized else place] = data, place
            elif data.keys() & {"localized_concepts", "localizedConcepts", "termid"}:
                concepts.append((data | {"id": uuid}, place, line))
            elif document:
                intake.report("A document that is not a concept was skipped", place)
    for data, place, line in concepts:
        _concept(data, localized, place, line, intake)
    for _, place in localized.values():
        intake.report("A language that no concept names was skipped", place)


def _concept(
    data: Json, localized: dict[str, tuple[Json, str]], place: str, line: int, intake: Intake
) -> None:
    entry = Entry()
    uuid = data.pop("id")
    number = _text(data.pop("identifier", None) or data.pop("termid", None))
    data.pop("term", None)  # a copy of the first English term
    if number:
        entry.extra.append({"name": "identifier", "value": number})
    for name, value in data.items():
        if name in ("localized_concepts", "localizedConcepts") and isinstance(value, dict):
            for language, key in value.items():
                if found := localized.pop(_text(key), None):
                    _section(entry, _text(language), *found, intake)
                else:
                    intake.report("A language that the concept names is missing", place)
        elif isinstance(value, dict) and "terms" in value:
            _section(entry, _text(name), value, place, intake)
            if name == "eng" and "status" not in data:  # the older layout keeps the concept's status here
                put_on_entry(entry, Field("entry_status", _text(value.get("entry_status")), place), intake)
        else:
            for item in _related(value, place) if name == "related" else _fields(name, value, place):
                put_on_entry(entry, item, intake)
    intake.alias(uuid, number)
    intake.add(Record(entry, number or uuid, line), place)


def _related(links: Any, place: str) -> Iterator[Field]:
    for link in _mappings(links, "content"):
        ref = link.get("ref")
        item = Field(_text(link.get("type")) or "related", _text(link.get("content") or ref), place)
        item.describe("target", _text(ref.get("id") if isinstance(ref, dict) else ref))
        yield item


def _section(entry: Entry, language: str, data: Json, place: str, intake: Intake) -> None:
    if not (section := intake.section(entry, _text(data.get("language_code")) or language, place)):
        return
    for name, value in data.items():
        if name == "terms":
            for designation in _mappings(value, "designation"):
                _term(section, designation, place, intake)
        elif name in _STATEMENTS:
            for statement in _mappings(value, "content"):
                item = Field(_STATEMENTS[name], _text(statement.get("content")), place)
                item.describe("source", "; ".join(_citations(statement.get("sources"))))
                put_on_section(section, item)
        elif name == "domain":
            if (subject := _text(value)) and subject not in entry.subjects:
                entry.subjects.append(subject)
        elif name not in ("id", "language_code"):
            for item in _fields(name, value, place):
                put_on_section(section, item)


def _term(section: Section, data: Json, place: str, intake: Intake) -> None:
    term = intake.term(section, _text(data.get("designation")), place)
    pairs = [pair for pair in data.items() if pair[0] not in ("designation", "grammar_info")]
    for grammar in _mappings(data.get("grammar_info"), "grammar_info"):
        pairs += grammar.items()
    for name, value in pairs:
        if name in ("noun", "verb", "adj", "adverb", "preposition", "participle"):
            name, value = "part_of_speech", name if value == "true" else ""
        if (name, value) != ("type", "expression"):
            for item in _fields("termType" if name == "type" else name, value, place):
                put_on_term(section, term, item, intake)


def _fields(name: Any, value: Any, place: str) -> Iterator[Field]:
    if name in _SOURCES:
        yield from (Field("source", citation, place) for citation in _citations(value))
        return
    for part in value if isinstance(value, list) else [value]:
        if name == "dates" and isinstance(part, dict):
            yield Field(f"date {_text(part.get('type'))}", _text(part.get("date")), place)
        else:
            yield Field(_text(name), _text(part), place)


def _citations(sources: Any) -> Iterator[str]:
    """Each source on one line: ISO 19107:2003, clause 4.7, its address (lineage, modified)."""
    for source in _mappings(sources, "origin"):
        remarks = [_text(source.get(key)) for key in ("type", "status", "modification")]
        remark = ", ".join(text for text in remarks if text not in ("", "authoritative", "unspecified"))
        origin = source.get("origin", source)
        parts = origin.values() if isinstance(origin, dict) else [origin]
        words = (
            " ".join(map(_text, part.values())) if isinstance(part, dict) else _text(part) for part in parts
        )
        if citation := ", ".join(filter(None, words)):
            yield f"{citation} ({remark})" if remark else citation


def _mappings(value: Any, key: str) -> list[Json]:
    """A list of mappings, from a value that may be one alone or a bare text standing for its `key`."""
    parts = value if isinstance(value, list) else [value]
    return [part if isinstance(part, dict) else {key: part} for part in parts if part]


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text}" for key, part in value.items() if (text := _text(part)))
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    return "" if value is None else str(value).replace("\0", "").strip()
