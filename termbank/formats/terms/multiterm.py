"""Reading MultiTerm XML."""

import re

from termbank.formats.files import Decoded
from termbank.formats.records import Entry
from termbank.formats.terms.result import Record
from termbank.formats.terms.structured import xml
from termbank.formats.terms.structured.fields import Field, put_on_entry, put_on_section, put_on_term
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.terms.structured.xml import Element, children, line_of, text_of

# Termbases often put a text's source in the next field, named after it: D_Source, Context source.
_SOURCE_OF = re.compile(r"(?P<field>\w+?)[_ -]source", re.IGNORECASE)
_STRUCTURE = ("concept", "languageGrp", "language", "termGrp", "term")


def read(file: Decoded, intake: Intake) -> None:
    intake.result.format = "MultiTerm XML"
    for concept in xml.elements(file, "conceptGrp"):
        entry = Entry()
        for item in _fields(concept, intake):
            put_on_entry(entry, item, intake)
        for group in concept.iterfind("{*}languageGrp"):
            _section(entry, group, intake)
        line = line_of(concept)
        intake.add(Record(entry, concept.findtext("{*}concept", "").strip(), line), line)


def _section(entry: Entry, group: Element, intake: Intake) -> None:
    language = group.find("{*}language")
    written = "" if language is None else language.get("lang") or language.get("type", "")
    if not (section := intake.section(entry, written, line_of(group))):
        return
    for item in _fields(group, intake):
        put_on_section(section, item)
    for part in group.iterfind("{*}termGrp"):
        text = part.find("{*}term")
        term = intake.term(section, "" if text is None else text_of(text, intake), line_of(part))
        for item in _fields(part, intake):
            put_on_term(section, term, item, intake)


def _fields(parent: Element, intake: Intake) -> list[Field]:
    fields: list[Field] = []
    for name, element in children(parent):
        if name in _STRUCTURE:
            continue
        for item in _field(name, element, intake):
            match = _SOURCE_OF.fullmatch(item.name)
            if match and fields and fields[-1].name.lower().startswith(match["field"].lower()):
                _absorb(fields[-1], "source", item)
            else:
                fields.append(item)
    return fields


def _field(name: str, element: Element, intake: Intake) -> list[Field]:
    line = line_of(element)
    if name.endswith("Grp"):
        members = [item for pair in children(element) for item in _field(*pair, intake)]
        for member in members[1:]:
            _absorb(members[0], member.name, member)
        return members[:1]
    item = Field(element.get("type") or name, text_of(element, intake), line)
    if name == "transac":
        item, person = Field("transactionType", item.name, line), item.value
        item.describe("responsibility", person)
    for link in element.iterfind("{*}xref"):
        if (address := link.get("Ulink", "")) != item.value:
            item.describe("link", address)
    return [item]


def _absorb(item: Field, name: str, detail: Field) -> None:
    item.describe(name, detail.value)
    for text in detail.details.values():
        item.describe(name, text)
