"""CSV and its relatives, separated by commas, semicolons or tabs."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from termbank.errors import UserError
from termbank.formats.terms.plain import FREQUENCY
from termbank.formats.terms.result import TermFile
from termbank.formats.terms.table import read_table

_SAMPLE = 20_000


def is_table(text: str) -> bool:
    """Whether most lines have a tab, other than before a frequency."""
    lines = [line for line in text[:_SAMPLE].split("\n") if line.strip()]
    return 2 * sum("\t" in FREQUENCY.sub("", line).strip() for line in lines) > len(lines)


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows have the commonest number of cells, and that number; zero if it is one."""
    rows = csv.reader(io.StringIO(text[:_SAMPLE]), delimiter=delimiter)
    widths = Counter(len(row) for row in islice(rows, 100) if row)
    count, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
    return (count, width) if width > 1 else (0, 0)


def read_delimited(name: str, text: str, languages: Sequence[str]) -> TermFile:
    delimiter = max(",\t;", key=lambda delimiter: _regularity(text, delimiter))
    # Strict, or a quotation mark left open would swallow the rows after it. Tabbed files seldom quote.
    quoted = delimiter != "\t" or '"\t' in text or '"\n' in text
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, strict=True, quotechar='"' if quoted else None
    )
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise UserError(f"{name} has broken quoting at or before line {reader.line_num}: {error}.") from error
    return read_table(name, rows, languages)
