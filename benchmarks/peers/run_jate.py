"""jate, with one-off candidates kept. An algorithm is RANKER-CANDIDATES-FORM, as in basic-patterns-lemmas."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import jate

from benchmarks.peers.catalogue import PIPELINES
from benchmarks.peers.script import Ranked, main

EXTRACTORS = {"patterns": "pos_pattern", "chunks": "noun_phrase"}


def rank(files: list[Path], language: str, algorithms: list[str]) -> Iterator[tuple[str, Ranked]]:
    @cache
    def results(candidates: str) -> Any:
        return jate.compare(
            [str(file) for file in files],
            algorithms=sorted({algorithm.partition("-")[0] for algorithm in algorithms}),
            model=PIPELINES[language],
            extractor=EXTRACTORS[candidates],
            min_frequency=1,
        )

    for algorithm in algorithms:
        ranker, candidates, form = algorithm.split("-")
        terms = results(candidates)[ranker]
        rows = ([term.string] if form == "lemmas" else sorted(term.surface_forms) for term in terms)
        yield algorithm, ((term, variants) for term, *variants in rows)


if __name__ == "__main__":
    main(rank)
