"""python -m benchmarks.quality"""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks import gold
from benchmarks.markdown import write_tables
from benchmarks.paths import CACHE, ROOT, shared
from benchmarks.peers import runner
from benchmarks.quality import tables
from benchmarks.quality.cases import ACTER, Case, list_cases
from benchmarks.quality.decisions import DECISIONS, Review, review
from benchmarks.quality.plot import draw
from benchmarks.quality.precision import measure
from extraction.ranking import METHODS

DOCS = ROOT / "docs"
TITLES = {
    "precision": "Average precision",
    "decisions": f"Terms accepted in {DECISIONS:,} decisions",
    "estimate": "Expected less actual acceptances in the next hundred",
}


@click.command()
@click.argument("sets", metavar="[SET]...", nargs=-1, type=click.Choice(list(gold.SETS)))
@click.option("--method", "methods", multiple=True, type=click.Choice(METHODS), help="By default, all.")
@click.option("--no-decisions", is_flag=True, help="Skip the simulated editor.")
@click.option("--write", is_flag=True, help="Put the tables and the plot into docs/quality.md.")
def main(sets: Sequence[str], methods: Sequence[str], no_decisions: bool, write: bool) -> None:
    """Print the ranking's quality beside the peers', on the named gold sets or on all."""
    if write and (sets or methods or no_decisions):
        raise click.UsageError("--write needs the whole benchmark, so it takes no other arguments.")
    shared()
    names = [name for name in gold.SETS if name in sets or not sets]
    methods = [method for method in METHODS if method in methods or not methods]
    runner.install()
    for language in {gold.language(name) for name in names}:
        runner.check_pipeline(language)
    with TemporaryDirectory() as scratch:
        cases = list_cases(names, Path(scratch), learned="learned" in methods)
        reviewed = [
            case for case in cases if case.model and case.name in ACTER["English"] and not no_decisions
        ]
        precision, reviews = _measure_all(cases, methods, reviewed)
    written = {"precision": precision}
    if reviews:
        written |= {"decisions": tables.decisions_table(reviews), "estimate": tables.estimate_table(reviews)}
    click.echo("\n\n".join(f"## {TITLES[name]}\n\n{table}" for name, table in written.items()))
    if reviews:
        plot = (DOCS / "images" if write else CACHE) / "terms-found.svg"
        draw(reviews, plot)
        click.echo(f"Drew {plot}", err=True)
    if write:
        write_tables(DOCS / "quality.md", written)


def _measure_all(
    cases: Sequence[Case], methods: Sequence[str], reviewed: Sequence[Case]
) -> tuple[str, dict[str, Review]]:
    # There is a process for each core, so threads within them would only compete.
    os.environ["OMP_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        results = {}
        for case, figures in zip(cases, pool.map(measure, cases, [methods] * len(cases)), strict=True):
            click.echo(f"Scored {case.name}", err=True)
            results[case] = figures
        # Reviews come second because they read the peers' rankings, which are cached by now.
        reviews = dict(zip([case.name for case in reviewed], pool.map(review, reviewed), strict=True))
    return tables.precision_table(results, methods), reviews


if __name__ == "__main__":
    main()
