"""Putting a file's named fields where they belong in an entry."""

from dataclasses import dataclass, field

from termbank.formats.records import (
    DEPRECATED,
    RELATIONS,
    SUPERSEDED,
    Entry,
    Extra,
    Json,
    Relation,
    Section,
    Statement,
    Term,
)
from termbank.formats.terms.structured import categories
from termbank.formats.terms.structured.intake import Intake, Place


@dataclass(slots=True)
class Field:
    name: str
    value: str
    place: Place
    details: dict[str, str] = field(default_factory=dict)  # its source, date, target and the like
    verbatim: bool = False  # known not to be one of our fields, whatever its name

    @property
    def category(self) -> str:
        return "" if self.verbatim else categories.category(self.name)

    def describe(self, name: str, value: str) -> None:
        key = "source" if categories.category(name) == "source" else name
        if value:
            self.details[key] = f"{self.details[key]}; {value}" if key in self.details else value

    def as_extra(self) -> Json:
        details = {f"{key}_" if key in ("name", "value") else key: text for key, text in self.details.items()}
        return {"name": self.name, "value": self.value, **details}


def put_on_entry(entry: Entry, item: Field, intake: Intake) -> None:
    category = item.category
    if category == "subject" and item.value:
        entry.subjects.append(item.value)
        _keep_details(entry.extra, item)
    elif category in ("life", "acceptability") and (life := categories.life(item.value)):
        entry.life = life
        _keep_details(entry.extra, item)
    elif category in RELATIONS and "target" in item.details:
        intake.link(entry, Relation(category, item.details["target"]), item.as_extra(), item.place)
    else:
        _keep(entry.extra, item)


def put_on_section(section: Section, item: Field) -> None:
    category = item.category if item.value else ""
    statements = {"definition": section.definitions, "note": section.notes, "example": section.examples}
    if category and section.language.lower().startswith(item.details.get("language", "").lower()):
        item.details.pop("language", None)
    if category in statements:
        statements[category].append(Statement(item.value, item.details.pop("source", "")))
    elif category == "source":
        section.sources.append(item.value)
    else:
        _keep(section.extra, item)
        return
    _keep_details(section.extra, item)


def put_on_term(section: Section, term: Term, item: Field, intake: Intake) -> None:
    category = item.category if item.value else ""
    if category in ("definition", "example"):
        put_on_section(section, item)
    elif _set(term, category, item, intake):
        _keep_details(term.extra, item)
    else:
        _keep(term.extra, item)


def _set(term: Term, category: str, item: Field, intake: Intake) -> bool:
    if category not in Term.__slots__ or getattr(term, category):
        return False
    if category == "usage_note":
        term.usage_note = item.value
    elif category != "acceptability":
        setattr(term, category, categories.code(category, item.value))
    elif (status := categories.acceptability(item.value)) == SUPERSEDED:
        term.acceptability = DEPRECATED
        term.extra.insert(0, dict(categories.SUPERSEDED_TERM))
    elif status:
        term.acceptability = status
    else:
        intake.report(
            f"The status “{item.value[:64]}” is not known, and was kept as a plain field", item.place
        )
        return False
    return True


def _keep(extra: Extra, item: Field) -> None:
    if item.value or item.details or item.verbatim:
        extra.append(item.as_extra())


def _keep_details(extra: Extra, item: Field) -> None:
    for name, value in item.details.items():
        extra.append({"name": f"{item.name} {name}", "value": value})
