"""Commands that work on files alone, with no database."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from extraction.knowledge import Knowledge
from extraction.languages import get_language
from termbank.cli.common import language_option, progress_bar, say
from termbank.cli.output import output_option, write_candidates

if TYPE_CHECKING:
    from extraction.analysis import Analysis
    from extraction.corpus import Corpus

PATH = click.Path(path_type=Path)
paths_argument = click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
bank_option = click.option(
    "--bank", type=PATH, metavar="FILE", help="Known terms: learned from, and left out."
)


@click.command()
@paths_argument
@language_option
@bank_option
@click.option("--method", default="", help="position or keyness; by default both, merged.")
@click.option("--reference", "references", multiple=True, type=PATH, help="A corpus to compare against.")
@click.option(
    "--rounds", default=0, type=click.IntRange(0, 100), help="Take the best and resegment, N times."
)
@click.option("--topics", is_flag=True, help="Cluster the best candidates, as keyness always does.")
@click.option("--limit", default=80_000, show_default=True, type=click.IntRange(1), help="The most rows.")
@output_option
def extract(
    paths: tuple[Path, ...],
    language: str,
    bank: Path | None,
    method: str,
    references: tuple[Path, ...],
    rounds: int,
    topics: bool,
    limit: int,
    output: Path | None,
) -> None:
    """Rank the new terms in files, folders or zips. Nothing is stored."""
    from extraction.pipeline import propose
    from extraction.ranking import check_method

    method = check_method(method)
    knowledge = read_knowledge(bank, language)
    with progress_bar() as show:
        analysis = analyse_files(paths, language, references, show)
        show(0.8, "Ranking")
        topics = topics or method == "keyness"
        proposals = propose(analysis, knowledge, method=method, limit=limit, rounds=rounds, topics=topics)
    write_candidates(proposals, output, extra=["topic"] if topics else [])


def read_knowledge(bank: Path | None, language: str) -> Knowledge:
    from termbank.formats.terms import read_terms

    get_language(language)
    return Knowledge(*read_terms(bank, language)) if bank else Knowledge()


def analyse_files(
    paths: Sequence[Path], language: str, references: Sequence[Path], show: Callable[[float, str], None]
) -> "Analysis":
    from extraction.analysis import analyse

    show(0, "Reading")
    corpus = _read_corpus(paths, language)
    others = [_read_corpus([path], language) for path in references]
    show(0.4, "Finding candidates")
    return analyse(corpus, others, lambda share: show(0.4 + 0.4 * share, "Finding candidates"))


def _read_corpus(paths: Sequence[Path], language: str) -> "Corpus":
    from extraction.corpus import Corpus
    from termbank.formats.documents import read_texts

    texts, problems = read_texts(paths, language)
    for problem in problems:
        say(f"Skipped: {problem}")
    return Corpus.from_texts(texts, get_language(language))
