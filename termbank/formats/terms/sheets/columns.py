"""Deciding what each column of a table holds, and in which language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from termbank.errors import UserError
from termbank.formats.folding import HAN
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.result import Column, Options
from termbank.formats.terms.sheets.headings import (
    FIELDS,
    OF_TERM,
    OUR_ID,
    STATEMENT_SOURCES,
    STATEMENTS,
    TERMS,
    heading,
    language_named,
)
from termbank.formats.terms.sheets.plain import JIEBA_TAGS
from termbank.formats.terms.sheets.table import Table
from termbank.formats.terms.words import key

_NUMBER = re.compile(r"\d+([.,]\d+)*")
_PAIR = {"source_term": "source_language", "target_term": "target_language"}
_OF_LANGUAGE = (*TERMS, *OF_TERM, *STATEMENTS, *STATEMENT_SOURCES, "source")


@dataclass(slots=True)
class Place:
    """A column, with what it takes to read its cells."""

    index: int
    header: str
    field: str
    name: str
    language: str = ""
    language_column: int | None = None  # where each row gives this column's language
    owners: Sequence[int] = ()  # the columns of the terms or the statement that this one describes

    @property
    def column(self) -> Column:
        return Column(self.header, self.field, self.language)


def named_columns(table: Table, options: Options, written: dict[str, str]) -> list[Place]:
    """The columns as the header has them. Notes in `written` each language as the file spells it."""
    places: list[Place] = []
    fields = {heading(cell).field for cell in table.header}
    paired = "target_term" in fields and fields.isdisjoint(("term", "source_term"))
    ours = any(map(OUR_ID.fullmatch, table.header))
    for index in range(table.width()):
        header = table.header[index] if index < len(table.header) else ""
        field, language, _, name, _ = heading(header)
        if header.lower() == "no" and not any(re.search(r"\d", cell) for cell in table.values(index)):
            field, language = "term", header  # Norwegian, not a number
        elif field == "source" and paired:
            field, paired = "source_term", False
        elif (
            field == "id"
            and (not OUR_ID.fullmatch(header) if ours else any(place.field == "id" for place in places))
        ) or (field == "revision" and not ours):
            field = ""
        place = Place(index, header, field, name or f"Column {index + 1}")
        if language:
            place.language = written[language] = tag_for(language, options)
        if field not in FIELDS:
            place.field = "term" if field in _PAIR else "extra"
        said = [heading(cell).field for cell in table.header] if field in _PAIR else []
        if _PAIR.get(field) in said:
            place.language_column = said.index(_PAIR[field])
        places.append(place)
    return places


def unnamed_columns(table: Table, languages: int) -> list[Place]:
    """Without a header, columns of text are terms. Those after a pair or more of languages are comments."""
    places: list[Place] = []
    terms, width = 0, table.width()
    # With more languages than filled columns, an empty column is a language that is still to be filled in.
    spare = sum(bool(table.values(index)) for index in range(width)) >= languages
    for index in range(width):
        values = table.values(index)
        field, name = "extra", f"Column {index + 1}"
        if not values:
            field, terms = ("ignore", terms) if spare else ("term", terms + 1)
        elif width > max(languages, 1) and all(map(_NUMBER.fullmatch, values)):
            name = "frequency" if terms else name
        elif terms and (JIEBA_TAGS.issuperset(values) and (len(values) > 1 or places[-1].field == "extra")):
            name = "tag"
        elif terms < max(languages, 2):
            field, terms = "term", terms + 1
        elif index == 2:
            name = "comment"
        places.append(Place(index, "", field, name))
    return places


def tag_for(written: str, options: Options) -> str:
    corrected = options.languages.get(written)
    return normalise_tag(corrected) if corrected else language_named(written, any_tag=True)


def correct(place: Place, column: Column) -> None:
    if column.field not in FIELDS:
        raise UserError(f"A column cannot hold “{column.field}”. Use one of {', '.join(FIELDS)}.")
    place.field = column.field
    of_language = column.field in (*_OF_LANGUAGE, "extra")
    place.language = normalise_tag(column.language) if column.language and of_language else ""


def give_languages(table: Table, places: list[Place], languages: Sequence[str]) -> list[Place]:
    """Give every column its language and its owner. Returns the term columns that are left without one."""
    terms = [place for place in places if place.field in TERMS]
    by_row = next((place.index for place in places if place.field == "language"), None)
    if by_row is not None:
        for place in places:
            if not place.language and place.field in (*_OF_LANGUAGE, "extra"):
                place.language_column = by_row
    else:
        main = [place for place in terms if place.field == "term"] or [
            place for place in terms if place.field == terms[0].field
        ]
        # "Term 2" goes with "Term", unless a language was given for each.
        if len(languages) != len(main):
            main = [place for place in main if place.language or heading(place.header).number < 2] or main
        _take(main, languages)
        if missing := [place for place in main if not place.language and place.language_column is None]:
            return missing
        for place in places:
            if place not in main and not place.language and place.field in _OF_LANGUAGE:
                _attach(table, place, main)
    for place in places:
        if place.field in OF_TERM:
            place.owners = _owners(place, terms)
        elif field := STATEMENT_SOURCES.get(place.field):
            place.owners = _owners(place, [other for other in places if other.field == field])
    return []


def _take(main: list[Place], languages: Sequence[str]) -> None:
    named = {place.language for place in main if place.language}
    # A language for every column, named or not, or for the unnamed ones alone.
    if len(languages) == len(main) and all(
        place.language.split("-")[0] in ("", tag.split("-")[0])
        for place, tag in zip(main, languages, strict=True)
    ):
        for place, tag in zip(main, languages, strict=True):
            place.language = place.language or tag
        return
    unnamed = [place for place in main if not place.language and place.language_column is None]
    for place, tag in zip(unnamed, [tag for tag in languages if tag not in named], strict=False):
        place.language = tag


def _attach(table: Table, place: Place, main: list[Place]) -> None:
    """A column that names no language belongs to one of the term columns."""
    last = place.index > main[-1].index and len({term.language for term in main}) > 1
    shared = last and [heading(cell).field for cell in table.header].count(place.field) == 1
    if place.field in OF_TERM and shared:
        return  # it describes the whole row
    if place.field not in OF_TERM:
        han = _in_han(table.values(place.index))
        main = [term for term in main if _in_han(table.values(term.index)) == han] or main
    if shared:
        wording = heading(place.header).wording
        main = [term for term in main if term.language.split("-")[0] == wording] or main
    owner = _nearest(place, main)
    place.language, place.language_column = owner.language, owner.language_column


def _in_han(values: list[str]) -> bool:
    return 2 * sum(bool(HAN.search(value)) for value in values[:500]) > len(values[:500])


def _nearest(place: Place, others: list[Place]) -> Place:
    return next((other for other in reversed(others) if other.index < place.index), others[0])


def _owners(place: Place, others: list[Place]) -> list[int]:
    """“Status 2” describes “Term 2”, wherever that stands, and “Status” the first term of its language."""
    number = heading(place.header).number
    synonym = key(place.header).startswith("synonym")
    languages: dict[tuple[str, int | None], list[Place]] = {}
    for other in others:
        languages.setdefault((other.language, other.language_column), []).append(other)
    if place.language or place.language_column is not None:
        own = (place.language, place.language_column)
        languages = {own: languages.get(own, [])}
    owners = []
    for group in languages.values():
        alike = [other for other in group if max(heading(other.header).number, 1) == max(number, 1)]
        if alike := [other for other in alike if (other.field == "synonym") == synonym] or alike:
            owners.append(_nearest(place, [other for other in alike if other.field == "term"] or alike).index)
    return owners
