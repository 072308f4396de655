"""The command line that every peer's script shares."""

import argparse
import csv
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

Ranked = Iterable[tuple[str, Sequence[str]]]
"""Terms, best first, each with its other spellings."""


def joined(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8") for file in files)


def main(rank: Callable[[list[Path], str, list[str]], Iterable[tuple[str, Ranked]]]) -> None:
    """`rank` takes files, a language and algorithms, so that a peer can parse once for all of them."""
    parser = argparse.ArgumentParser(description="Write OUTPUT/ALGORITHM.csv for each algorithm.")
    parser.add_argument("texts", type=Path)
    parser.add_argument("language")
    parser.add_argument("output", type=Path)
    parser.add_argument("algorithms", nargs="+")
    arguments = parser.parse_args()
    files = sorted(arguments.texts.rglob("*.txt"))
    arguments.output.mkdir(parents=True, exist_ok=True)
    for algorithm, ranked in rank(files, arguments.language, arguments.algorithms):
        with (arguments.output / f"{algorithm}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["term", "variants"])
            writer.writerows((term, "|".join(variants)) for term, variants in ranked)
