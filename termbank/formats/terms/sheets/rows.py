"""A table's rows as entries, with a column for each language or a row for each."""

import html
import re

from termbank.formats.records import ADMITTED, DEPRECATED, PREFERRED, Entry, Statement, Term
from termbank.formats.terms.result import Options, Record, TermFile, unusable
from termbank.formats.terms.sheets.columns import Place, tag_for
from termbank.formats.terms.sheets.headings import OUR_ID, STATEMENTS, TERMS, heading
from termbank.formats.terms.sheets.plain import as_typed
from termbank.formats.terms.sheets.table import Table
from termbank.formats.terms.words import ACCEPTABILITIES, LIVES, key

_IMPLIED = {"preferred_term": PREFERRED, "admitted_term": ADMITTED, "deprecated_term": DEPRECATED}
_SYNONYMS = re.compile(r"[;；|、\n]")
_UNREAD = {"id", "revision", "language", "source_language", "target_language", "ignore"}
_IEV_USAGE = re.compile(r"<(.*)>")
_IEV_STYLE = re.compile(r"</?(i|b|sub|sup)>", re.IGNORECASE)
_IEV_GRAMMAR = {
    "m": ("gender", "masculine"),
    "f": ("gender", "feminine"),
    "n": ("gender", "neuter"),
    "adj": ("part_of_speech", "adjective"),
    "noun": ("part_of_speech", "noun"),
    "verb": ("part_of_speech", "verb"),
}


class RowReader:
    """Adds one table's entries and problems to a TermFile."""

    def __init__(self, table: Table, places: list[Place], options: Options, result: TermFile[Record]) -> None:
        self.table, self.options, self.result = table, options, result
        self.at = {place.field: place.index for place in reversed(places)}
        self.width = len(places)
        self.ours = "id" in self.at and bool(OUR_ID.fullmatch(places[self.at["id"]].header))
        self.iev = any(key(place.header) == "ievref" for place in places)
        # A term is read before the cells that describe it, wherever they stand.
        self.places = sorted(
            (place for place in places if place.field not in _UNREAD),
            key=lambda place: (place.field != "term", place.field not in (*TERMS, *STATEMENTS)),
        )
        self.language_columns = {p.language_column for p in places if p.field in TERMS and not p.language}
        self.line = 0
        self.made: dict[int, list[Term] | list[Statement]] = {}  # in this row, by column

    def read(self) -> None:
        records: dict[str | int, Record] = {}
        id_at, revision_at = self.at.get("id"), self.at.get("revision")
        for line, cells in self.table.rows:
            self.line = line
            cells = cells + [""] * (self.width - len(cells))
            if (languages := self._languages(cells)) is None:
                continue
            id = "" if id_at is None else cells[id_at]
            group = id if id and "language" in self.at else self.line
            if group not in records:
                revision = "" if revision_at is None else cells[revision_at].removesuffix(".0")
                number = int(revision) if revision.isdecimal() and len(revision) < 10 else None
                records[group] = Record(Entry(), id, self.line, number, self.ours and bool(id))
            entry = records[group].entry
            self.made.clear()
            for place in self.places:
                if cell := cells[place.index]:
                    self._put(entry, place, languages.get(place.language_column) or place.language, cell)
        for record in records.values():
            self.line = record.line
            if fault := unusable(record.entry):
                self._report(f" was skipped: {fault}.")
            else:
                self.result.records.append(record)

    def _report(self, message: str) -> None:
        self.result.problems.append(self.table.where(self.line) + message)

    def _languages(self, cells: list[str]) -> dict[int | None, str] | None:
        """The languages that the row itself names, by column; None if one that it needs is unknown."""
        languages: dict[int | None, str] = {}
        for field in ("language", "source_language", "target_language"):
            if (index := self.at.get(field)) is None:
                continue
            if written := cells[index]:
                languages[index] = self.result.languages[written] = tag_for(written, self.options)
            if not languages.get(index) and (written or index in self.language_columns):
                cause = f"“{written}” is not a language that we know" if written else "it names no language"
                self._report(f" was skipped: {cause}.")
                return None
        return languages

    def _put(self, entry: Entry, place: Place, language: str, cell: str) -> None:
        field = place.field
        if field in TERMS:
            several = field == "synonym" and not heading(place.header).number
            texts = map(str.strip, _SYNONYMS.split(cell)) if several else [cell]
            terms = [self._term(field, text) for text in texts if text]
            entry.open_section(language).terms.extend(terms)
            self.made[place.index] = terms
        elif field in STATEMENTS:
            statement = Statement(cell)
            getattr(entry.open_section(language), STATEMENTS[field]).append(statement)
            self.made[place.index] = [statement]
        elif field == "subject":
            if self.ours or cell not in entry.subjects:
                entry.subjects.append(cell)
        elif field == "source":
            entry.open_section(language).sources.append(cell)
        elif field in ("life", "status") and key(cell) in LIVES and heading(place.header).number < 2:
            entry.life = LIVES[key(cell)]
        elif owners := [item for index in place.owners for item in self.made.get(index, ())]:
            if field == "status" and key(cell) not in ACCEPTABILITIES:
                self._report(f": “{cell}” is not a status that we know, so it was kept as another field.")
            for owner in owners:
                _describe(owner, place, cell)
        elif self.ours and field not in ("extra", "life"):
            self._report(f": “{place.header}” was left out, since the cell that it describes is empty.")
        else:
            if field == "life":
                self._report(
                    f": “{cell}” is not valid, superseded or retired, so it was kept as another field."
                )
            (entry.open_section(language) if language else entry).extra.append(
                {"name": place.name, "value": cell}
            )

    def _term(self, field: str, text: str) -> Term:
        if not self.ours:
            text = as_typed(text)
        term = Term(text, _IMPLIED.get(field, ""), type="abbreviation" if field == "abbreviation" else "")
        if self.iev and (plain := html.unescape(_IEV_STYLE.sub("", text)).strip()) not in (text, ""):
            term.text = plain
            term.extra.append({"name": "markup", "value": text})
        return term


def _describe(owner: Term | Statement, place: Place, cell: str) -> None:
    if isinstance(owner, Statement):
        owner.source = cell
    elif place.field == "status" and key(cell) in ACCEPTABILITIES:
        owner.acceptability = ACCEPTABILITIES[key(cell)]
    elif place.field == "attributes":
        _attributes(owner, place.name, html.unescape(cell))
    elif place.field in ("status", "term_extra"):
        owner.extra.append({"name": place.name, "value": cell})
    else:
        setattr(owner, place.field, cell)


def _attributes(term: Term, name: str, cell: str) -> None:
    """The IEV's shorthand: a usage in angle brackets, then gender or word class."""
    if usage := _IEV_USAGE.search(cell):
        term.usage_note = usage[1]
    rest = _IEV_USAGE.sub("", cell).strip(" ,;")
    if rest in _IEV_GRAMMAR:
        setattr(term, *_IEV_GRAMMAR[rest])
    elif rest:
        term.extra.append({"name": name, "value": rest})
