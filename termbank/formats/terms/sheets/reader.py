"""Reading a workbook, a delimited file or a plain list."""

from collections.abc import Sequence

from termbank.errors import UserError
from termbank.formats.files import Decoded, File
from termbank.formats.tables import unguard, unguard_inside
from termbank.formats.terms.result import NeedsLanguages, Options, TermFile
from termbank.formats.terms.sheets import columns
from termbank.formats.terms.sheets.columns import Place, Row, Table
from termbank.formats.terms.sheets.delimited import OMEGAT, delimiter_of, split
from termbank.formats.terms.sheets.headings import OUR_ID, TERMS
from termbank.formats.terms.sheets.plain import SAMPLE_ROWS, read_list
from termbank.formats.terms.sheets.rows import RowReader
from termbank.formats.terms.sheets.workbook import read_sheets


def read_workbook(file: File, kind: str, languages: Sequence[str], options: Options) -> TermFile:
    result = TermFile(format=kind)
    tables = [_table(name, rows, result) for name, rows in read_sheets(file, kind, result.problems) if rows]
    return _read_tables(file.name, tables, languages, options, result)


def read_text(source: Decoded, suffix: str, languages: Sequence[str], options: Options) -> TermFile:
    name, text, encoding = source
    delimiter = delimiter_of(text, suffix, len(languages))
    if delimiter is None:
        return read_list(name, text, languages, options, TermFile(format="Term list", encoding=encoding))
    omegat = bool(OMEGAT.match(text))
    kind = "OmegaT glossary" if omegat else "TSV" if delimiter == "\t" else "CSV"
    result = TermFile(format=kind, encoding=encoding)
    table = _table("", split(name, text, delimiter), result, headless=omegat)
    return _read_tables(name, [table], languages, options, result)


def _read_tables(
    name: str, tables: list[Table], languages: Sequence[str], options: Options, result: TermFile
) -> TermFile:
    # Sheets with the same header share one mapping.
    mappings: dict[tuple[tuple[str, str], ...], int] = {}
    headed = any(table.header for table in tables)
    for table in tables:
        if headed and not table.header:
            result.problems.append(
                f"The sheet “{table.sheet}” was skipped: it has no header that names terms."
            )
        elif table.rows:
            columns.check_extent(name, table)
            places = _places(name, table, languages, options, result, mappings)
            RowReader(table, places, options, result).read()
    _refuse_copied_ids(name, result)
    return result


def _table(sheet: str, rows: list[Row], result: TermFile, *, headless: bool = False) -> Table:
    at = None if headless else columns.find_header(rows)
    ours = None if at is None else next(filter(None, map(OUR_ID.fullmatch, rows[at][1])), None)
    # An export keeps its apostrophes, or its lack of them, when it is saved in the other format.
    guarded = ours["format"].lower() == "csv" if ours else result.format == "CSV"
    if ours:
        result.origin = ours["origin"]
        for _, cells in rows if guarded else ():
            cells[:] = [unguard_inside(cell) if "'" in cell else cell for cell in cells]
    header = [] if at is None else rows[at][1]
    table = Table(sheet, header, [])
    wide = 2 * sum(any(cells[1:]) for _, cells in rows[:100]) > len(rows[:100])
    for index, (line, cells) in enumerate(rows):
        if at is not None and index <= at:
            cause = "it stands above the header" if index < at else ""
        elif wide and not any(cells[1:]) and cells[0].startswith(("#", "```") if at is None else "```"):
            cause = "it is a comment"
        elif at is None and wide and not table.rows and sum(map(bool, cells)) == 1 and _is_title(rows, index):
            cause = "it is a title"
        elif cells == header and sum(map(bool, cells)) > 1:
            cause = "it repeats the header"
        else:
            table.rows.append(
                (line, [unguard(c) if c[:1] == "'" else c for c in cells] if guarded else cells)
            )
            continue
        if cause and not OMEGAT.match(cells[0]):
            result.problems.append(f"{table.where(line)} was skipped: {cause}.")
    return table


def _is_title(rows: list[Row], index: int) -> bool:
    """Whether an empty line comes before the first row of several cells."""
    first = next((i for i in range(index, len(rows)) if sum(map(bool, rows[i][1])) > 1), index)
    return rows[first][0] - rows[index][0] > first - index


def _places(
    name: str,
    table: Table,
    languages: Sequence[str],
    options: Options,
    result: TermFile,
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


def _refuse_copied_ids(name: str, result: TermFile) -> None:
    lines: dict[str, int] = {}
    for record in result.records:
        if record.ours and record.id in lines:
            raise UserError(
                f"Rows {lines[record.id]} and {record.line} of {name} have the same Termbank ID. "
                "Empty that cell in the row that is a new entry."
            )
        if record.ours:
            lines[record.id] = record.line
