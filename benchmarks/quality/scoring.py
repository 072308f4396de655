"""The scoring rule, which lives with the data."""

import runpy
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.paths import shared


@cache
def _rule() -> dict[str, Any]:
    return runpy.run_path(str(shared() / "tools" / "score.py"))


def average_precision(ranked: Path, folder: Path, *, with_bank: bool) -> float:
    return float(_rule()["score"](_rule()["read_ranking"](ranked), folder, with_bank)["ap"])


def gold_terms(folder: Path) -> set[str]:
    return set(_rule()["read_terms"](folder / "terms.txt"))


def fold(term: str) -> str:
    return str(_rule()["fold"](term))
