"""How each candidate resembles the bank's terms.

A known term is described as if it were unknown. Otherwise a model would only learn to recognise the bank.
"""

import numpy as np

from extraction.analysis import Analysis
from extraction.arrays import Ints
from extraction.known import Known
from extraction.learning.table import Columns, Table, means, signed_log
from extraction.methods.position import FIRST, LAST, confidence, position_weight, word_positions
from extraction.parts import Parts


def bank_features(analysis: Analysis, parts: Parts, known: Known) -> Table:
    candidates = analysis.candidates
    place = word_positions(candidates.length)
    positions = known.positions[candidates.stems]
    own = np.flatnonzero((known.times > 0) & (candidates.length > 1))
    positions[own] = (
        positions[own] - np.eye(3, dtype=np.int32)[place[own]] * known.times[own, None, None]
    ).clip(0)
    weight = position_weight(analysis, positions)
    free = analysis.frequency * known.cover.free
    return Table.of(
        _positions(analysis, positions, place)
        | _known_parts(analysis, parts, known)
        | {
            "builds.weight": np.log(weight),
            "builds.position_score": signed_log(confidence(analysis, free) * weight),
            "inside.nested": known.cover.nested,
            "inside.crossed": known.cover.crossed,
            "inside.free": np.log1p(free),
        }
    )


def _positions(analysis: Analysis, positions: Ints, place: Ints) -> Columns:
    candidates, counts = analysis.candidates, analysis.tokens.counts
    columns: Columns = {}
    ends = {
        "first": (positions[:, 0], candidates.stems[:, 0], FIRST),
        "last": (positions[np.arange(len(candidates)), candidates.length - 1], candidates.last, LAST),
    }
    for name, (rows, stems, position) in ends.items():
        here, anywhere = rows[:, position], rows @ np.ones(3)
        columns[f"{name}.here"] = np.log1p(here)
        columns[f"{name}.anywhere"] = np.log1p(anywhere)
        columns[f"{name}.share"] = (here + 0.4) / (anywhere + 1)
        columns[f"{name}.rate"] = np.log((here + 0.3) / (counts[stems] + 5))
    filled = positions[candidates.filled]
    anywhere = np.log1p(filled @ np.ones(3))
    starts = np.cumsum(candidates.length, dtype=np.int64) - candidates.length
    return columns | {
        "builds.least": np.minimum.reduceat(anywhere, starts),
        "builds.mean": means(anywhere, candidates.length),
        "builds.in_place": means(
            np.log1p(filled[np.arange(len(filled)), place[candidates.filled]]), candidates.length
        ),
    }


def _known_parts(analysis: Analysis, parts: Parts, known: Known) -> Columns:
    length = analysis.candidates.length
    owner, start, end = (column[known.known_parts] for column in (parts.owner, parts.start, parts.end))
    columns: Columns = {"builds.units": known.units}
    for name, chosen in (("first", start == 0), ("last", end == length[owner]), ("builds", slice(None))):
        longest = np.zeros(len(length), np.int8)
        np.maximum.at(longest, owner[chosen], (end - start)[chosen])
        columns[f"{name}.known"] = longest > 0
        columns[f"{name}.known_share"] = longest / length
    return columns
