"""Rows of cells as entries, with a column for each language or a row for each term."""

from collections.abc import Sequence
from itertools import zip_longest

from termbank.errors import UserError
from termbank.formats.records import Entry, Section, Statement, Term
from termbank.formats.terms.headers import Column, acceptability_named, column, language_named
from termbank.formats.terms.result import TermFile

Row = tuple[int, list[str]]  # line number and cells

_UNNAMED = Column("", "", "")
_OF_CONCEPT = {"", "id", "language", "subject"}


def read_table(name: str, rows: list[Row], languages: Sequence[str]) -> TermFile:
    rows = [row for row in rows if any(row[1])]
    result = TermFile()
    if not rows:
        return result
    columns, rows = _header(rows) or (_headless(name, rows, languages), rows)
    by_row = any(item.field == "language" for item in columns)
    if not by_row:
        columns = _with_languages(name, columns, languages)
    entries: dict[str | int, tuple[Entry, int, str]] = {}
    for line, cells in rows:
        values = [(item, cell) for item, cell in zip_longest(columns, cells) if cell]
        named = {item.field: cell for item, cell in values if item}
        language = language_named(named.get("language", ""))
        if by_row and not language:
            result.problems.append(f"Line {line} was skipped: its language is missing or unknown.")
            continue
        identifier = named.get("id", "")
        group = identifier if by_row and identifier else line
        entry = entries.setdefault(group, (Entry(), line, identifier))[0]
        # Terms first, since a status may stand to the left of the term that it describes.
        for item, cell in sorted(values, key=lambda value: not value[0] or value[0].field != "term"):
            _put(entry, item or _UNNAMED, language, cell)
    for entry, line, identifier in entries.values():
        result.add(entry, line, identifier)
    return result


def _header(rows: list[Row]) -> tuple[list[Column], list[Row]] | None:
    """The columns and the rows under them. Titles, of one cell each, may stand above the header."""
    for index, (_, cells) in enumerate(rows[:10]):
        filled = sum(map(bool, cells))
        columns = [column(cell) for cell in cells]
        terms = [item for item in columns if item.field == "term"]
        # One short cell proves little: "IT" and "OS" are terms as well as language tags.
        telling = sum(bool(item.field) for item in columns) > 1 or any(
            not item.language or len(item.heading) > 2 or not item.heading.isupper() for item in terms
        )
        if terms and telling and (index == 0 or filled > 1):
            return columns, rows[index + 1 :]
        if filled > 1:
            break
    return None


def _headless(name: str, rows: list[Row], languages: Sequence[str]) -> list[Column]:
    width = max(index for _, cells in rows for index, cell in enumerate(cells, 1) if cell)
    if width != len(languages):
        raise UserError(
            f"{name} has no header that names its languages. Give a language for each of its {width} "
            "columns, in order, or add a header such as “zh,en,definition”."
        )
    return [Column("term", language, "") for language in languages]


def _with_languages(name: str, columns: list[Column], languages: Sequence[str]) -> list[Column]:
    """Term columns take the languages given. Other columns belong to the term column on their left."""
    named = {item.language for item in columns if item.field == "term"}
    unnamed = [item for item in columns if item.field == "term" and not item.language]
    spare = [tag for tag in languages if tag not in named]
    if len(spare) < len(unnamed):
        raise UserError(f"{name} does not say what language “{unnamed[len(spare)].heading}” is in. Give it.")
    columns = [
        item._replace(language=spare.pop(0)) if item.field == "term" and not item.language else item
        for item in columns
    ]
    current = next(item.language for item in columns if item.field == "term")
    for index, item in enumerate(columns):
        if item.field == "term":
            current = item.language
        elif item.field not in _OF_CONCEPT and not item.language:
            columns[index] = item._replace(language=current)
    return columns


def _put(entry: Entry, item: Column, row_language: str, cell: str) -> None:
    extra = {"name": item.heading, "value": cell}
    if item.field in _OF_CONCEPT:
        if item.field == "subject" and cell not in entry.subjects:
            entry.subjects.append(cell)
        elif not item.field and extra not in entry.extra:
            entry.extra.append(extra)
        return
    language = item.language or row_language
    section = next((section for section in entry.sections if section.language == language), None)
    if section is None:
        entry.sections.append(section := Section(language))
    match item.field:
        case "term":
            section.terms.append(Term(cell))
        case "sources":
            section.sources.append(cell)
        case "definitions" | "notes" | "examples":
            getattr(section, item.field).append(Statement(cell))
        case "part_of_speech" if section.terms:
            section.terms[-1].part_of_speech = cell
        case "acceptability" if section.terms and acceptability_named(cell):
            section.terms[-1].acceptability = acceptability_named(cell)
        case _:
            section.extra.append(extra)
