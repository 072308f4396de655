"""Writing TBX-Basic. The markup is joined as text, which is several times faster than building a tree."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import BinaryIO

from termbank.errors import UserError
from termbank.formats.records import DEPRECATED, VALID, Json, Relation, Section, Statement, Term
from termbank.formats.terms.losses import Losses
from termbank.formats.terms.structured.categories import SUPERSEDED_TERM, code
from termbank.formats.terms.tbx import dialects
from termbank.formats.terms.tbx.dialects import CONCEPT, LANGUAGE, TERM, Dialect
from termbank.formats.terms.tbx.labels import ID_PREFIX, ORIGIN, label
from termbank.formats.terms.writing import About, Item
from termbank.formats.xml import FORBIDDEN

_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?([/?]([^\s<>\"%#\[\]]|%[0-9A-Fa-f]{2})*+)?(#[\w/:.,=&-]*)?")
_AS_NOTES = "{} that TBX-Basic has no field for, written as labelled notes that only Termbank reads back"


def write_2019(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    return _Writer(dialects.BASIC_2019, items).write(about, file)


def write_2008(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    return _Writer(dialects.BASIC_2008, items).write(about, file)


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")


def _typed(element: str, type: str, text: str, target: str = "") -> str:
    link = f' target="{_escape(target)}"' if target else ""
    return f'<{element} type="{type}"{link}>{_escape(text)}</{element}>'


def _descrip(type: str, statement: Statement) -> str:
    source = _typed("admin", "source", statement.source) if statement.source else ""
    descrip = _typed("descrip", type, statement.text)
    return f"<descripGrp>{descrip}{source}</descripGrp>" if source else descrip


def _note(name: str, value: str, details: Mapping[str, str], *, ours: bool = True) -> str:
    if name == "note" and value and not details and not value.startswith("["):
        return f"<note>{_escape(value)}</note>"
    return f"<note>{_escape(label(name, value, details, ours=ours))}</note>"


def _sourced(statement: Statement) -> dict[str, str]:
    return {"source": statement.source} if statement.source else {}


class _Writer:
    def __init__(self, dialect: Dialect, items: Sequence[Item]) -> None:
        self.dialect = dialect
        self.losses = Losses()
        self.entries = {item.id: item.entry for item in items if any(item.entry.terms())}
        self.items = [item for item in items if item.id in self.entries]
        self.losses["Concepts without a term, left out"] = len(items) - len(self.items)

    def write(self, about: About, file: BinaryIO) -> list[str]:
        if not self.items:
            raise UserError("There are no concepts to export, and a TBX file needs at least one.")
        dialect = self.dialect
        description = (
            f"<fileDesc><titleStmt><title>{_escape(about.name)}</title></titleStmt>"
            f"<sourceDesc><p>{ORIGIN}{_escape(about.origin)}</p></sourceDesc></fileDesc>"
        )
        start = dialect.start.format(language=about.language or self.items[0].entry.sections[0].language)
        header = dialect.header.format(description=description)
        self._emit(file, f'<?xml version="1.0" encoding="UTF-8"?>\n{start}\n{header}\n<text><body>\n')
        for item in self.items:
            self._emit(file, self._concept(item))
        self._emit(file, f"</body></text>\n</{dialect.root}>\n")
        return self.losses.messages()

    def _emit(self, file: BinaryIO, markup: str) -> None:
        markup, count = FORBIDDEN.subn("\ufffd", markup)
        self.losses["Control characters that XML forbids, replaced by \ufffd"] += count
        file.write(markup.encode())

    def _carry(
        self, what: str, name: str, value: str, details: Mapping[str, str], *, ours: bool = True
    ) -> str:
        self.losses[_AS_NOTES.format(what)] += 1
        return _note(name, value, details, ours=ours)

    def _concept(self, item: Item) -> str:
        entry, element = item.entry, self.dialect.concept
        parts = [f'<{element} id="{ID_PREFIX}{item.id}">']
        if item.approved:
            parts.append(f"<note>[@revision] {item.revision}</note>")
        else:
            parts.append(self._carry("Draft marks", "revision", str(item.revision), {"approval": "draft"}))
        if entry.life != VALID:
            parts.append(self._carry("Retired and superseded marks", "conceptStatus", entry.life, {}))
        parts += [_typed("descrip", "subjectField", subject) for subject in entry.subjects]
        parts += map(self._relation, entry.relations)
        parts += [self._extra(CONCEPT, field) for field in entry.extra]
        parts += [self._termless(section) for section in entry.sections if not section.terms]
        parts += [self._section(section) for section in entry.sections if section.terms]
        parts.append(f"\n</{element}>\n")
        return "".join(parts)

    def _relation(self, relation: Relation) -> str:
        target = ID_PREFIX + relation.target
        if relation.target not in self.entries:
            return self._carry("Links out of the export", relation.type, "", {"target": target})
        text = next(self.entries[relation.target].terms())[1].text
        if relation.type != "related":
            self.losses["Broader and superseded-by links, written as labelled cross-references"] += 1
        if relation.type != "related" or text.startswith("["):
            text = label(relation.type, text, {}, ours=True)
        return _typed("ref", "crossReference", text, target)

    def _termless(self, section: Section) -> str:
        """TBX has no language section without a term, so its content goes on the concept."""
        what, where = "Texts in a language without a term", {"@language": section.language}
        named = {"definition": section.definitions, "note": section.notes, "example": section.examples}
        named["source"] = [Statement(source) for source in section.sources]
        parts = [
            self._carry(what, name, statement.text, where | _sourced(statement))
            for name, statements in named.items()
            for statement in statements
        ]
        for name, value, details in map(self._texts, section.extra):
            parts.append(self._carry(what, name, value, where | details, ours=False))
        return "".join(parts)

    def _section(self, section: Section) -> str:
        element = self.dialect.language
        parts = [f'\n  <{element} xml:lang="{section.language}">']
        parts += [_descrip("definition", definition) for definition in section.definitions]
        for note in section.notes:
            if note.source:
                parts.append(self._carry("Sources of notes", "note", note.text, _sourced(note)))
            else:
                parts.append(_note("note", note.text, {}))
        parts += [_typed("admin", "source", source) for source in section.sources]
        parts += [self._extra(LANGUAGE, field) for field in section.extra]
        parts += map(self._term, section.terms, _contexts(section))
        parts.append(f"\n  </{element}>")
        return "".join(parts)

    def _term(self, term: Term, contexts: str) -> str:
        parts, extra = [], term.extra
        if status := term.acceptability:
            if status == DEPRECATED and SUPERSEDED_TERM in extra:
                status, extra = "superseded", [field for field in extra if field != SUPERSEDED_TERM]
            parts.append(f'<termNote type="administrativeStatus">{status}Term-admn-sts</termNote>')
        for field, name, allowed in self.dialect.grammar:
            if value := getattr(term, field):
                if (known := code(field, value)) in allowed:
                    parts.append(f'<termNote type="{name}">{known}</termNote>')
                else:
                    parts.append(self._carry("Parts of speech, types and genders", name, value, {}))
        if term.usage_note:
            parts.append(self._carry("Usage notes", "usageNote", term.usage_note, {}))
        parts += [self._extra(TERM, field) for field in extra]
        if len(parts) > 1:
            parts.sort(key=lambda part: not part.startswith("<termNote"))  # the schemas want these first
        element = self.dialect.term
        return f"\n    <{element}><term>{_escape(term.text)}</term>{''.join(parts)}{contexts}</{element}>"

    def _extra(self, level: str, field: Json) -> str:
        name, value, details = self._texts(field)
        native = self._native(level, name, value, details) if value else ""
        if native:
            return native
        self.losses[_AS_NOTES.format("Imported fields")] += 1
        return f"<note>{_escape(label(name, value, details, ours=False))}</note>"

    def _native(self, level: str, name: str, value: str, details: dict[str, str]) -> str:
        """A field that we do not model as TBX-Basic's own element, where it has one."""
        element = self.dialect.elements.get((level, name))
        if name == "note" and level != LANGUAGE and not details:
            return _note(name, value, {}, ours=False)
        if name == "transactionType":
            return self._transaction(value, details)
        if element == "xref":
            fits = details.keys() == {"target"} and _ADDRESS.fullmatch(details["target"])
            return _typed(element, name, value, details["target"]) if fits else ""
        if element == "descrip" and details.keys() <= {"source"}:
            return _descrip(name, Statement(value, details.get("source", "")))
        if (
            not element
            or details
            or (name == "termLocation" and not dialects.TERM_LOCATIONS.fullmatch(value))
        ):
            return ""
        return _typed(element, name, value)

    def _transaction(self, value: str, details: dict[str, str]) -> str:
        if value not in ("origination", "modification") or details.keys() - {"date", "responsibility"}:
            return ""
        parts = [_typed("transac", "transactionType", value)]
        for key, text in details.items():
            if key == "responsibility":
                parts.append(_typed("transacNote", key, text))
            elif self.dialect.date.fullmatch(text) and _is_real_date(text):
                parts.append(f"<date>{text}</date>")
            else:
                return ""
        return f"<transacGrp>{''.join(parts)}</transacGrp>"

    def _texts(self, field: Json) -> tuple[str, str, dict[str, str]]:
        details = dict(field)
        for key, value in field.items():
            if not isinstance(value, str):
                details[key] = json.dumps(value, ensure_ascii=False)
                self.losses["Numbers and lists in imported fields, written as text"] += 1
        return details.pop("name", ""), details.pop("value", ""), details


def _is_real_date(text: str) -> bool:
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True


def _contexts(section: Section) -> list[str]:
    """TBX keeps examples with terms. Each goes, in order, to the longest term that it uses."""
    contexts, position = [""] * len(section.terms), 0
    for example in section.examples:
        text = example.text.casefold()
        lengths = [len(term.text) if term.text.casefold() in text else 0 for term in section.terms[position:]]
        position += lengths.index(max(lengths))
        contexts[position] += _descrip("context", example)
    return contexts
