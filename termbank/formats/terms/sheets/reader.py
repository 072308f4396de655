"""Reading a workbook, a delimited file or a plain list."""

from collections.abc import Sequence

from termbank.errors import UserError
from termbank.formats.files import Decoded, File
from termbank.formats.limits import MAX_CELLS, MAX_COLUMNS, check_count
from termbank.formats.terms.result import NeedsLanguages, Options, Record, TermFile
from termbank.formats.terms.sheets import columns
from termbank.formats.terms.sheets.columns import Place
from termbank.formats.terms.sheets.delimited import delimiter_of, split
from termbank.formats.terms.sheets.headings import TERMS
from termbank.formats.terms.sheets.plain import SAMPLE_ROWS, read_list
from termbank.formats.terms.sheets.rows import RowReader
from termbank.formats.terms.sheets.table import OMEGAT, Table, find_table
from termbank.formats.terms.sheets.workbook import read_sheets


def read_workbook(file: File, kind: str, languages: Sequence[str], options: Options) -> TermFile[Record]:
    result = TermFile[Record](format=kind)
    tables = [
        find_table(name, rows, result) for name, rows in read_sheets(file, kind, result.problems) if rows
    ]
    return _read_tables(file.name, tables, languages, options, result)


def read_text(source: Decoded, suffix: str, languages: Sequence[str], options: Options) -> TermFile[Record]:
    name, text, encoding = source
    delimiter = delimiter_of(text, suffix, len(languages))
    if delimiter is None:
        return read_list(name, text, languages, options, TermFile(format="Term list", encoding=encoding))
    omegat = bool(OMEGAT.match(text))
    kind = "OmegaT glossary" if omegat else "TSV" if delimiter == "\t" else "CSV"
    result = TermFile[Record](format=kind, encoding=encoding)
    table = find_table("", split(name, text, delimiter), result, headless=omegat)
    return _read_tables(name, [table], languages, options, result)


def _read_tables(
    name: str, tables: list[Table], languages: Sequence[str], options: Options, result: TermFile[Record]
) -> TermFile[Record]:
    # Sheets with the same header share one mapping.
    mappings: dict[tuple[tuple[str, str], ...], int] = {}
    headed = any(table.header for table in tables)
    for table in tables:
        if headed and not table.header:
            result.problems.append(
                f"The sheet “{table.sheet}” was skipped: it has no header that names terms."
            )
        elif table.rows:
            check_count(name, width := table.width(), MAX_COLUMNS, "columns")
            check_count(name, width * len(table.rows), MAX_CELLS, "cells")
            places = _places(name, table, languages, options, result, mappings)
            RowReader(table, places, options, result).read()
    _refuse_copied_ids(name, result)
    return result


def _places(
    name: str,
    table: Table,
    languages: Sequence[str],
    options: Options,
    result: TermFile[Record],
    mappings: dict[tuple[tuple[str, str], ...], int],
) -> list[Place]:
    if table.header:
        places = columns.named_columns(table, options, result.languages)
    else:
        places = columns.unnamed_columns(table, len(languages))
    offset = mappings.setdefault(tuple((p.header, p.field) for p in places), len(result.columns))
    for place in places:
        if offset + place.index in options.columns:
            columns.correct(place, options.columns[offset + place.index])
    terms = sum(place.field in TERMS for place in places)
    missing = columns.give_languages(table, places, languages) if terms else []
    first = offset == len(result.columns)
    if first:
        result.columns.extend(place.column for place in places)
    if missing or not terms:
        if not terms:
            cause = "has no column of terms. Say which column holds them, or add"
        elif table.header:
            cause = f"does not say what language “{missing[0].header}” is in. Give its language, or use"
        else:
            which = f"each of its {terms} columns of terms, in order" if terms > 1 else "its terms"
            cause = f"has no header that names its languages. Give a language for {which}, or add"
        sample = [[""] * offset + cells[: len(places)] for _, cells in table.rows[:SAMPLE_ROWS]]
        raise NeedsLanguages(f"{name} {cause} a header such as “zh,en,definition”.", result.columns, sample)
    if not table.header and len(languages) > terms and not options.columns:
        raise UserError(f"{len(languages)} languages were given, but {name} has terms in only {terms}.")
    return places


def _refuse_copied_ids(name: str, result: TermFile[Record]) -> None:
    lines: dict[str, int] = {}
    for record in result.records:
        if record.ours and record.id in lines:
            raise UserError(
                f"Rows {lines[record.id]} and {record.line} of {name} have the same Termbank ID. "
                "Empty that cell in the row that is a new entry."
            )
        if record.ours:
            lines[record.id] = record.line
