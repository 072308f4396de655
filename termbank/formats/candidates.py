"""Candidates as the rows of a table."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from termbank.formats.tables import Cell

if TYPE_CHECKING:
    from extraction.learning.reasons import Reason

CANDIDATE_COLUMNS = (
    *("term", "score", "frequency", "documents", "variants", "position", "keyness"),
    *("abbreviation", "long_form", "equivalent", "reasons"),
)


def candidate_table(
    candidates: Iterable[object], extra: Sequence[str] = ()
) -> tuple[Sequence[str], Iterator[Sequence[Cell]]]:
    """The header, and the rows best first. Each column but the rank is the attribute of that name."""
    columns = (*CANDIDATE_COLUMNS, *extra)
    values = attrgetter(*columns)
    rows = ((rank, *map(_cell, values(candidate))) for rank, candidate in enumerate(candidates, 1))
    return ("rank", *columns), rows


def _cell(value: "Cell | list[str] | list[Reason]") -> Cell:
    if isinstance(value, list):
        return "|".join([item if isinstance(item, str) else _reason(item) for item in value])
    return float(f"{value:.6g}") if isinstance(value, float) else value


def _reason(reason: "Reason") -> str:
    return reason.text if reason.favourable else f"against: {reason.text}"
