"""Our own JSON, which holds every entry whole."""

import json
from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, BinaryIO, get_args, get_origin

from termbank.errors import UserError
from termbank.formats.files import Decoded
from termbank.formats.records import ACCEPTABILITIES, LIVES, RELATIONS, Entry
from termbank.formats.terms.result import Record
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.terms.structured.json import load
from termbank.formats.terms.writing import About, Item

FORMAT, VERSION = "termbank", 1
_KINDS = {str: "a text", list: "a list", dict: "an object", int: "a whole number", bool: "true or false"}


def write(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    """One concept to a line, so that two exports can be compared line by line."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    bank = encode({"id": about.origin, "name": about.name})
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "bank": {bank}, "concepts": ['.encode())
    for number, item in enumerate(items):
        concept = {"id": item.id, "revision": item.revision, "approved": item.approved}
        file.write(b",\n" if number else b"\n")
        file.write(encode(concept | {"entry": item.entry.to_json()}).encode())
    file.write(b"\n]}\n")
    return []


def read(file: Decoded, intake: Intake) -> None:
    intake.result.format = "Termbank JSON"
    try:
        data = load(file.name, file.text)
    except json.JSONDecodeError as error:
        raise UserError(f"{file.name} is not valid JSON at line {error.lineno}: {error.msg}.") from error
    except ValueError as error:
        raise UserError(f"{file.name} cannot be read: {error}.") from error
    if not (
        isinstance(data, dict) and data.get("format") == FORMAT and isinstance(data.get("concepts"), list)
    ):
        raise UserError(f"{file.name} is JSON, but not a Termbank export.")
    if data.get("version") != VERSION:
        raise UserError(f"{file.name} is not in version {VERSION} of the format, which this Termbank reads.")
    if isinstance(bank := data.get("bank"), dict) and isinstance(bank.get("id"), str):
        intake.result.origin = bank["id"]
    for number, concept in enumerate(data["concepts"], 1):
        place = f"concept {number}"
        try:
            intake.add(_record(_expect(concept, dict, "concept"), number + 1, place, intake), place)
        except ValueError as error:
            intake.report(f"An entry was skipped because {error}", place)


def _record(concept: dict[str, Any], line: int, place: str, intake: Intake) -> Record:
    entry: Entry = _build(Entry, concept.get("entry"), "entry")
    _choose(entry.life, LIVES, "life")
    for relation in entry.relations:
        _choose(relation.type, RELATIONS, "type")
    written, entry.sections = entry.sections, []
    for given in written:
        if section := intake.section(entry, given.language, place):
            for term in given.terms:
                _choose(term.acceptability, ACCEPTABILITIES, "acceptability")
            section.terms += [term for term in given.terms if intake.holds(term.text, place)]
            for name in ("definitions", "notes", "examples", "sources", "extra"):
                getattr(section, name).extend(getattr(given, name))
    id = _expect(concept.get("id", ""), str, "id")
    revision = _expect(concept["revision"], int, "revision") if "revision" in concept else None
    approved = _expect(concept["approved"], bool, "approved") if "approved" in concept else None
    return Record(entry, id, line, revision, bool(id and intake.result.origin), approved)


def _build(record: Any, data: Any, name: str) -> Any:
    """One of our records from JSON, checked against the record's annotations."""
    shape, required = _shape(record)
    if missing := required - _expect(data, dict, name).keys():
        raise ValueError(f"“{min(missing)}” is missing")
    values, unknown = {}, []
    for key, value in data.items():
        if key not in shape:
            unknown.append({"name": key, "value": value})
            continue
        kind, member = shape[key]
        values[key] = _expect(value, kind, key)
        if member:
            build = is_dataclass(member)
            values[key] = [
                _build(member, part, key) if build else _expect(part, member, key) for part in value
            ]
    if unknown:
        if "extra" not in shape:
            raise ValueError(f"“{name}” cannot hold “{unknown[0]['name'][:64]}”")
        values["extra"] = values.get("extra", []) + unknown
    return record(**values)


@cache
def _shape(record: Any) -> tuple[dict[str, tuple[type, Any]], set[str]]:
    shape: dict[str, tuple[type, Any]] = {}
    for field in fields(record):
        members = get_args(field.type)
        shape[field.name] = (list, get_origin(members[0]) or members[0]) if members else (str, None)
    return shape, {
        field.name for field in fields(record) if field.default is field.default_factory is MISSING
    }


def _expect(value: Any, kind: type, name: str) -> Any:
    if type(value) is not kind:
        raise ValueError(f"“{name}” does not hold {_KINDS[kind]} where one belongs")
    return value


def _choose(value: str, allowed: Sequence[str], name: str) -> None:
    if value not in allowed:
        raise ValueError(f"“{name}” is not one of {', '.join(filter(None, allowed))}")
