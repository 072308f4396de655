"""CSV and its relatives, separated by commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from termbank.errors import UserError
from termbank.formats.terms.sheets.headings import heading
from termbank.formats.terms.sheets.table import OMEGAT, Row, find_header

_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*\n', re.IGNORECASE)
_TABLE_SUFFIXES = {".csv", ".tsv", ".tab"}
_TAB_FREQUENCY = re.compile(r"\t *\d+(\s+[a-z]+)?\s*$")
_ONE_COLUMN = "\x1f"
_SAMPLE = 1_000_000


def delimiter_of(text: str, suffix: str, languages: int) -> str | None:
    """What separates the cells; None for a plain list."""
    if OMEGAT.match(text):
        return "\t"
    if declared := _DECLARED.match(text):
        return declared[1]
    sample = text[:_SAMPLE]
    (headings, share, _), delimiter = max(
        ((_evidence(sample, delimiter), delimiter) for delimiter in "\t,;|"), key=lambda pair: pair[0]
    )
    if headings > 1:
        return delimiter
    if suffix in _TABLE_SUFFIXES:
        # In a minority of rows, a comma is part of a term.
        return delimiter if headings or share > 0.5 or (share and languages > 1) else _ONE_COLUMN
    lines = [line for line in sample.split("\n", 200)[:200] if line.strip() and not line.startswith("# ")]
    if 2 * sum("\t" in _TAB_FREQUENCY.sub("", line).strip() for line in lines) > len(lines):
        return "\t"
    regular = share > 0.5 if languages > 1 else share > 0.9 and len(lines) > 2 and delimiter != "\t"
    return delimiter if regular else None


def _evidence(text: str, delimiter: str) -> tuple[int, float, int]:
    """The headings understood, the share of rows that split, and how many split alike."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = _filled([(reader.line_num, row) for row in islice(reader, 200)])
    except csv.Error:
        return 0, 0, 0
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    if not widths:
        return 0, 0, 0
    at = find_header(rows)
    header = [] if at is None else rows[at][1]
    known = sum(bool(heading(cell).field) for cell in header) if len(header) > 1 else 0
    return known, widths.total() / len(rows), max(widths.values())


def _filled(rows: list[Row]) -> list[Row]:
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in rows)
    return [row for row in stripped if any(row[1])]


def split(name: str, text: str, delimiter: str) -> list[Row]:
    """The rows that are not empty, each with the line that it starts on."""
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    # Tabbed files seldom quote, so a quotation mark there is usually part of the text.
    quoted = delimiter != "\t" or (not OMEGAT.match(text) and _quotes_whole_cells(text))
    # Strict, or a quotation mark left open would swallow the rows after it.
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"{name} has broken quoting in the row that starts on line {line}: {error}."
        ) from error
    return _filled(rows)


def _quotes_whole_cells(text: str) -> bool:
    try:
        return bool(list(csv.reader(io.StringIO(text), delimiter="\t", strict=True)))
    except csv.Error:
        return False
