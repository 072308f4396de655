"""An exported spreadsheet's row, edited, put back into the entry that it came from."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from termbank.formats.records import Entry, Extra, Section
from termbank.formats.terms.pairing import counterparts
from termbank.formats.terms.result import Column
from termbank.formats.terms.sheets.cells import as_cell, fits
from termbank.formats.terms.sheets.headings import STATEMENTS, TERM_ATTRIBUTES, heading

_T = TypeVar("_T")
# How many columns a sheet has for each (language, field, number, name of an unmodelled field).
_Held = Counter[tuple[str, str, int, str]]


def merge_edited_row(existing: Entry, edited: Entry, columns: Sequence[Column]) -> Entry:
    """Update what the sheet has columns for, and keep the rest: an unedited row changes nothing.

    `columns` are those of the TermFile, so deleting a column, unlike emptying a cell, deletes no data.
    """
    held = _held(tuple(columns))
    added = {section.language: section for section in edited.sections}
    sections, seen = [], set()
    for old in existing.sections:
        first = old.language not in seen
        seen.add(old.language)
        merged = _section(old, added.pop(old.language, Section(old.language)), held) if first else old
        if merged == old or merged != Section(old.language):
            sections.append(merged)
    return Entry(
        [*sections, *added.values()],
        _list(existing.subjects, edited.subjects, held, "", "subject"),
        list(existing.relations),
        edited.life if held["", "life", 1, ""] else existing.life,
        _extra(existing.extra, edited.extra, held, ("", "extra", 1)),
    )


@lru_cache(maxsize=4)
def _held(columns: tuple[Column, ...]) -> _Held:
    return Counter(
        (language, field, max(said.number, 1), said.name if field.endswith("extra") else "")
        for header, field, language in columns
        for said in [heading(header)]
    )


def _section(old: Section, new: Section, held: _Held) -> Section:
    language = old.language

    def merged(field: str, name: str, attributes: dict[str, str]) -> list[Any]:
        def update(before: Any, after: Any, number: int) -> Any:
            changes: dict[str, Any] = {
                attribute: _text(getattr(before, attribute), getattr(after, attribute))
                for column, attribute in {field: "text", **attributes}.items()
                if getattr(after, attribute) or held[language, column, number, ""]
            }
            if field == "term":
                changes["extra"] = _extra(before.extra, after.extra, held, (language, "term_extra", number))
            return replace(before, **changes)

        return _list(getattr(old, name), getattr(new, name), held, language, field, update)

    definitions, notes, examples = (
        merged(field, name, {f"{field}_source": "source"}) for field, name in STATEMENTS.items()
    )
    return Section(
        language,
        merged("term", "terms", TERM_ATTRIBUTES),
        definitions,
        notes,
        examples,
        _list(old.sources, new.sources, held, language, "source"),
        _extra(old.extra, new.extra, held, (language, "extra", 1)),
    )


def _text(before: str, after: str, _number: int = 0) -> str:
    return before if as_cell(before) == after else after


def _shown(item: Any) -> str:
    return as_cell(item if isinstance(item, str) else item.text)


def _list(
    old: list[Any],
    new: list[Any],
    held: _Held,
    language: str,
    field: str,
    update: Callable[[Any, Any, int], Any] = _text,
) -> list[Any]:
    """Items are paired by their text, so that they may move; those left over were reworded, in order."""
    if not old:
        return list(new)
    places = [i for i, item in enumerate(old) if held[language, field, i + 1, ""] and _shown(item)]
    pairs = counterparts({i: _shown(old[i]) for i in places}, list(map(_shown, new)))
    updated = [
        update(old[pairs[i]], item, pairs[i] + 1) if i in pairs else item for i, item in enumerate(new)
    ]
    return _refilled(old, places, updated)


def _refilled(old: list[_T], places: list[int], new: list[_T]) -> list[_T]:
    """The old list with the new items in the given places, and any more at its end."""
    filled = dict(zip(places, new, strict=False))
    kept = [filled.get(i, item) for i, item in enumerate(old) if i in filled or i not in places]
    return kept + new[len(places) :]


def _extra(old: Extra, new: Extra, held: _Held, owner: tuple[str, str, int]) -> Extra:
    merged = list(old)
    for name in dict.fromkeys(item["name"] for item in [*filter(fits, old), *new]):
        named = [i for i, item in enumerate(merged) if fits(item) and item["name"] == name]
        places = named[: held[*owner, name]]
        items = [item for item in new if item["name"] == name and (places or item not in old)]
        merged = _refilled(merged, places, items)
    return merged
