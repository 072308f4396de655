"""Reading TBX: 2008 with tig or ntig, 2019 in either style, and the older TBX-Min."""

from collections.abc import Iterator

from termbank.formats.files import Decoded
from termbank.formats.records import RELATIONS, Entry, Relation, Section
from termbank.formats.terms.result import Record
from termbank.formats.terms.structured import xml
from termbank.formats.terms.structured.fields import Field, put_on_entry, put_on_section, put_on_term
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.terms.structured.xml import LANG, Element, children, line_of, name_of
from termbank.formats.terms.tbx.labels import ID_PREFIX, ORIGIN, unlabel

_FORMATS = {"martif": "TBX 2008", "tbx": "TBX 2019", "TBX": "TBX-Min"}
_SECTIONS = ("langSet", "langSec")
_TERMS = ("tig", "ntig", "termSec", "termGroup")


def read(file: Decoded, intake: Intake) -> None:
    for element in xml.elements(file, "sourceDesc", "termEntry", "conceptEntry", "entry"):
        root = element.getroottree().getroot()
        intake.result.format = _FORMATS.get(name_of(root), "TBX")
        if name_of(element) != "sourceDesc":
            _Concept(intake, element).read(element.get(LANG) or root.get(LANG, ""))
            continue
        for text in element.itertext():
            if text.startswith(ORIGIN):
                intake.result.origin = text.removeprefix(ORIGIN).strip()


class _Concept:
    def __init__(self, intake: Intake, element: Element) -> None:
        self.intake = intake
        self.element = element
        self.exported = bool(intake.result.origin)
        self.entry = Entry()
        self.record = Record(self.entry, element.get("id", ""), line_of(element))

    def read(self, working_language: str) -> None:
        own = []
        for name, child in children(self.element):
            if name in _SECTIONS:
                self._section(child)
            elif name in _TERMS or name == "term":
                self.intake.report("A term outside any language was skipped", line_of(child))
            else:
                own.extend(self._fields(name, child))
        for item in own:
            if self.exported and self._restore(item):
                continue
            stated = item.details.get("language", "" if self.exported else working_language)
            if item.category == "definition" and (section := self._section_in(stated)):
                put_on_section(section, item)
            else:
                put_on_entry(self.entry, item, self.intake)
        self.intake.add(self.record, self.record.line)

    def _section_in(self, written: str) -> Section | None:
        """The section in the language that the file states for a definition: en may be the only en-US."""
        tag = written.replace("_", "-").lower()
        sections = self.entry.sections
        fitting = [section for section in sections if section.language.lower() == tag] or [
            section for section in sections if section.language.lower().startswith(f"{tag}-")
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _restore(self, item: Field) -> bool:
        """Take back what our writer put at the concept's level for want of a better place."""
        if "@language" in item.details:
            if section := self.intake.section(self.entry, item.details.pop("@language"), item.place):
                put_on_section(section, item)
        elif item.name == "revision" and not item.verbatim and item.value.isdecimal():
            self.record = self.record._replace(
                id=self.record.id.removeprefix(ID_PREFIX),
                revision=int(item.value[:18]),
                ours=True,
                approved=item.details.get("approval") != "draft",
            )
        elif item.category in RELATIONS and "target" in item.details:
            self.entry.relations.append(
                Relation(item.category, item.details["target"].removeprefix(ID_PREFIX))
            )
        else:
            return False
        return True

    def _section(self, element: Element) -> None:
        written = element.get(LANG) or element.get("lang", "")
        if not (section := self.intake.section(self.entry, written.strip(), line_of(element))):
            return
        for name, child in children(element):
            if name in _TERMS:
                self._term(section, child)
            elif name == "term":
                self.intake.report("A term outside a term section was read as a term", line_of(child))
                self.intake.term(section, self._text(child), line_of(child))
            else:
                for item in self._fields(name, child):
                    put_on_section(section, item)

    def _term(self, section: Section, element: Element) -> None:
        parts = list(_unwrapped(element))
        terms = [
            self.intake.term(section, self._text(part), line_of(part))
            for name, part in parts
            if name == "term"
        ]
        if len(terms) > 1:
            self.intake.report("Several terms in one term section were all read", line_of(element))
        term = terms[0] if terms else self.intake.term(section, "", line_of(element))
        self.intake.alias(element.get("id", ""), self.record.id)
        for name, part in parts:
            if name != "term":
                for item in self._fields(name, part):
                    put_on_term(section, term, item, self.intake)

    def _fields(self, name: str, element: Element) -> list[Field]:
        if name == "noteGrp":
            return [item for pair in children(element) for item in self._fields(*pair)]
        if not name.endswith(("Grp", "List")):
            return [self._field(name, element)]
        # The first member of a group is the field, and the others describe it.
        members = [item for pair in children(element) for item in self._fields(*pair)]
        for member in members[1:]:
            members[0].describe(member.name, member.value)
            for key, text in member.details.items():
                if member.name != "responsibility":
                    members[0].describe(f"{member.name} {key}", text)
        return members[:1]

    def _field(self, name: str, element: Element) -> Field:
        if name == "note" and len(element) and (value := element.find("{*}noteValue")) is not None:
            return Field(element.findtext("{*}noteKey") or name, self._text(value), line_of(element))
        item = Field(element.get("type") or name, self._text(element), line_of(element))
        if target := element.get("target"):
            item.details["target"] = target
        if language := element.get(LANG):
            item.details["language"] = language
        return unlabel(item) if self.exported and name in ("note", "ref") else item

    def _text(self, element: Element) -> str:
        return xml.text_of(element, self.intake, exact=self.exported)


def _unwrapped(element: Element) -> Iterator[tuple[str, Element]]:
    for name, child in children(element):
        if name == "termGrp":
            yield from children(child)
        else:
            yield name, child
