"""Average precision of `termbank extract` and of the peers."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.peers.catalogue import PEERS
from benchmarks.peers.runner import rankings
from benchmarks.processes import run
from benchmarks.quality.cases import Case
from benchmarks.quality.scoring import average_precision

TERMBANK = Path(sys.executable).with_name("termbank")


class Figure(NamedTuple):
    value: float
    algorithm: str = ""


def measure(case: Case, methods: Sequence[str]) -> dict[str, Figure]:
    """A figure for each method, and the best figure of each peer that has the language."""
    figures = {method: Figure(_extract(case, method)) for method in methods}
    for peer, ranked in peer_rankings(case).items():
        figures[peer] = max(
            Figure(average_precision(path, case.folder, with_bank=case.with_bank), algorithm)
            for algorithm, path in ranked.items()
        )
    return figures


def peer_rankings(case: Case) -> dict[str, dict[str, Path]]:
    return {
        name: rankings(name, case.texts, case.tag)
        for name, peer in PEERS.items()
        if case.tag in peer.languages
    }


def _extract(case: Case, method: str) -> float:
    options: list[str | Path] = ["--language", case.tag, "--method", method]
    if case.with_bank:
        options += ["--bank", case.folder / "bank.txt"]
    if method == "learned" and case.model:
        options += ["--model", case.model]
    with TemporaryDirectory() as scratch:
        ranked = Path(scratch, "ranked.csv")
        run([TERMBANK, "extract", case.texts, *options, "--output", ranked])
        return average_precision(ranked, case.folder, with_bank=case.with_bank)
