"""An entry as the cells of an exported row."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from termbank.formats.records import Entry, Extra, Json
from termbank.formats.terms.sheets.headings import FIELDS, STATEMENTS, TERM_ATTRIBUTES

MAX_CELL_LENGTH = 32_000  # Excel's limit, with room to spare
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufeff\ufffe\uffff]")


class Slot(NamedTuple):
    """A column of an export."""

    language: str
    group: int
    number: int
    field: str
    name: str = ""
    repeat: int = 0

    @property
    def header(self) -> str:
        number = f" {self.number}" if self.number > 1 else ""
        language = f" [{self.language}]" if self.language else ""
        return f"{FIELDS[self.field]}{number}{language}{': ' if self.name else ''}{self.name}"


def as_cell(text: str) -> str:
    """The text as it comes back from a cell."""
    if not text.isprintable():
        text = _UNWRITABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return text[:MAX_CELL_LENGTH].strip()


def fits(item: Json) -> bool:
    """Whether a field that we do not model is just a name and a text, which a column can hold."""
    return item.keys() == {"name", "value"} and all(
        isinstance(part, str) and part and part == as_cell(part) for part in item.values()
    )


def cells(entry: Entry, losses: Counter[str]) -> Iterator[tuple[tuple[str, int, int, str, str, int], str]]:
    """Each text under its slot, as a plain tuple for speed. Counts what a row cannot hold."""

    def extras(extra: Extra) -> Iterator[tuple[str, int, str]]:
        seen: Counter[str] = Counter()
        for item in extra:
            if fits(item):
                seen[item["name"]] += 1
                yield item["name"], seen[item["name"]], item["value"]
            else:
                losses["Structured fields from other formats left out"] += 1

    if entry.relations:
        losses["Relations between concepts left out"] += len(entry.relations)
    yield ("", 1, 1, "life", "", 0), entry.life
    for number, text in enumerate(entry.subjects, 1):
        yield ("", 0, number, "subject", "", 0), text
    for name, repeat, text in extras(entry.extra) if entry.extra else ():
        yield ("", 2, 1, "extra", name, repeat), text
    languages = set()
    for section in entry.sections:
        language = section.language
        if language in languages:
            losses["Second sections in one language left out"] += 1
            continue
        languages.add(language)
        for number, term in enumerate(section.terms, 1):
            yield (language, 0, number, "term", "", 0), term.text
            for field, attribute in TERM_ATTRIBUTES.items():
                if text := getattr(term, attribute):
                    yield (language, 0, number, field, "", 0), text
            for name, repeat, text in extras(term.extra) if term.extra else ():
                yield (language, 0, number, "term_extra", name, repeat), text
        for group, (field, attribute) in enumerate(STATEMENTS.items(), 1):
            for number, statement in enumerate(getattr(section, attribute), 1):
                yield (language, group, number, field, "", 0), statement.text
                if statement.source and as_cell(statement.text):
                    yield (language, group, number, f"{field}_source", "", 0), statement.source
        for number, text in enumerate(section.sources, 1):
            yield (language, 4, number, "source", "", 0), text
        for name, repeat, text in extras(section.extra) if section.extra else ():
            yield (language, 5, 1, "extra", name, repeat), text
