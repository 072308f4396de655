"""yake on the joined texts, without deduplication. The algorithm `n3` takes phrases of up to three words."""

import sys
from collections.abc import Iterator
from pathlib import Path

import yake

from benchmarks.peers.script import Ranked, joined, main


def rank(files: list[Path], language: str, algorithms: list[str]) -> Iterator[tuple[str, Ranked]]:
    for algorithm in algorithms:
        longest = int(algorithm.removeprefix("n"))
        extractor = yake.KeywordExtractor(lan=language, n=longest, dedup_lim=1, top=sys.maxsize)
        yield algorithm, ((term, ()) for term, _ in extractor.extract_keywords(joined(files)))


if __name__ == "__main__":
    main(rank)
