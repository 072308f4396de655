"""The form for one part of an entry. Rows repeat their fields' names, so a script can add and remove them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.http import QueryDict
from django.utils.translation import gettext as _

from termbank.errors import UserError
from termbank.formats.difference import Difference
from termbank.formats.records import PREFERRED, Entry, Extra, Section, Statement, Term
from termbank.formats.terms.structured.json import load

STATEMENTS = ("definition", "example", "note")
_TERM_FIELDS = ("term", "acceptability", "part_of_speech", "type", "gender", "usage_note", "kept")


@dataclass
class EntryForm:
    """What an editor is changing: the section that had the tag `original`, or without one the subjects."""

    revision: int = 0
    original: str = ""
    section: Section | None = None
    subjects: list[str] = field(default_factory=list)
    reason: str = ""
    errors: list[str] = field(default_factory=list)
    missed: list[Difference] = field(default_factory=list)
    """What someone else saved while the form was open."""

    @classmethod
    def for_language(cls, entry: Entry, tag: str, revision: int = 0) -> "EntryForm":
        section = entry.section(tag) or Section(tag, [Term("", PREFERRED)])
        return cls(revision, tag, replace(section, definitions=section.definitions or [Statement("")]))

    @classmethod
    def read(cls, data: QueryDict) -> "EntryForm":
        form = cls(number(data, "revision"), data.get("original", ""), reason=_text(data.get("reason", "")))
        form.subjects = list(dict.fromkeys(filter(None, map(_text, data.get("subjects", "").splitlines()))))
        if "language" in data:
            form.section = Section(_text(data.get("language", "")))
            for text, status, pos, type, gender, note, kept in _rows(data, *_TERM_FIELDS):
                if text or note:
                    form.section.terms.append(Term(text, status, pos, type, gender, note, _extra(kept)))
            for name, statements in form.statements():
                statements += [Statement(*row) for row in _rows(data, name, f"{name}_source") if any(row)]
            form.section.sources = [source for (source,) in _rows(data, "source") if source]
        return form

    def statements(self) -> list[tuple[str, list[Statement]]]:
        section = self.section or Section("")
        return [(name, getattr(section, f"{name}s")) for name in STATEMENTS]

    def part(self, entry: Entry) -> object:
        """What saving this form would replace."""
        return entry.section(self.original) if self.section else entry.subjects

    def applied(self, entry: Entry) -> Entry:
        """A language left with nothing to say is removed."""
        if self.section is None:
            return replace(entry, subjects=self.subjects)
        if any(not item.text for _name, items in self.statements() for item in items):
            raise UserError(_("A source is given without its text. Write the text, or remove the row."))
        old = entry.section(self.original)
        new = replace(self.section, extra=old.extra if old else [])
        sections = [new if held is old else held for held in entry.sections] + [new] * (old is None)
        if self.section == Section(self.section.language):
            sections.remove(new)
        return replace(entry, sections=sections)


def kept_fields(term: Term) -> str:
    """They travel with the term's row, so that they stay with it when it is respelt."""
    return json.dumps(term.extra) if term.extra else ""


def number(data: QueryDict, name: str) -> int:
    value = data.get(name, "")
    if not (value.isdecimal() and len(value) < 12):
        raise _incomplete()
    return int(value)


def _text(value: str) -> str:
    return value.replace("\0", "").replace("\r\n", "\n").strip()


def _rows(data: QueryDict, *names: str) -> Iterator[tuple[str, ...]]:
    columns = [[_text(value) for value in data.getlist(name)] for name in names]
    if len(set(map(len, columns))) > 1:
        raise _incomplete()
    return zip(*columns, strict=True)


def _extra(kept: str) -> Extra:
    try:
        return [dict(item) for item in load("The form", kept or "[]")]
    except (ValueError, TypeError) as error:
        raise _incomplete() from error


def _incomplete() -> UserError:
    return UserError(_("The form is incomplete. Open the entry again."))
