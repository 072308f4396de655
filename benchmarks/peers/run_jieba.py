"""jieba's keyword extractors on the joined texts."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from jieba import analyse

from benchmarks.peers.script import Ranked, joined, main

ALGORITHMS = {
    "tfidf": analyse.extract_tags,
    "tfidf-nouns": partial(analyse.extract_tags, allowPOS=("n", "nz", "vn", "l")),
    "textrank": analyse.textrank,
}


def rank(files: list[Path], language: str, algorithms: list[str]) -> Iterator[tuple[str, Ranked]]:
    for algorithm in algorithms:
        yield algorithm, ((term, ()) for term in ALGORITHMS[algorithm](joined(files), topK=None))


if __name__ == "__main__":
    main(rank)
