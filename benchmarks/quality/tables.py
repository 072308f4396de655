"""The figures as Markdown, and their places in the manual."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from benchmarks.markdown import table
from benchmarks.peers.catalogue import PEERS
from benchmarks.quality.cases import ACTER, Case
from benchmarks.quality.decisions import Review
from benchmarks.quality.precision import Figure


def precision_table(results: Mapping[Case, Mapping[str, Figure]], methods: Sequence[str]) -> str:
    columns = [*methods, *PEERS]
    by_name = {case.name: figures for case, figures in results.items()}
    rows = [
        [case.name, "bank" if case.with_bank else "cold", *_cells(figures, columns)]
        for case, figures in results.items()
    ]
    for language, names in ACTER.items():
        if all(name in by_name for name in names):
            means = {
                column: Figure(fmean(by_name[name][column].value for name in names))
                for column in by_name[names[0]]
            }
            rows.append([f"{language} ACTER, mean", "cold", *_cells(means, columns)])
    return table(["Set", "Run", *columns], rows)


def decisions_table(reviews: Mapping[str, Review]) -> str:
    counts = [(sum(found.learned), sum(found.frozen), sum(found.peer)) for found in reviews.values()]
    rows = [
        [name, str(learned), str(frozen), f"{peer} ({found.peer_name})"]
        for (name, found), (learned, frozen, peer) in zip(reviews.items(), counts, strict=True)
    ]
    rows.append(["Mean", *(f"{fmean(column):.0f}" for column in zip(*counts, strict=True))])
    return table(["Set", "learned", "frozen", "best peer"], rows)


def estimate_table(reviews: Mapping[str, Review]) -> str:
    errors = {name: found.errors for name, found in reviews.items()}
    errors["All"] = [error for found in reviews.values() for error in found.errors]
    rows = [[name, f"{fmean(map(abs, each)):.1f}", f"{fmean(each):+.1f}"] for name, each in errors.items()]
    return table(["Set", "Mean absolute error", "Bias"], rows)


def _cells(figures: Mapping[str, Figure], columns: Sequence[str]) -> list[str]:
    best = max(figure.value for figure in figures.values())
    return [_cell(figures[column], best) if column in figures else "" for column in columns]


def _cell(figure: Figure, best: float) -> str:
    number = f"**{figure.value:.3f}**" if figure.value == best else f"{figure.value:.3f}"
    return f"{number} ({figure.algorithm})" if figure.algorithm else number
