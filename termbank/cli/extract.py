"""Commands that work on files alone, with no database."""

import gc
import json
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from extraction.knowledge import Knowledge
from extraction.languages import get_language
from termbank.cli.common import language_option, method_option, progress_bar, say, tagger_option
from termbank.cli.output import output_option, write_candidates
from termbank.errors import UserError
from termbank.parallel import batches, map_batches

if TYPE_CHECKING:
    from extraction.analysis import Analysis
    from extraction.corpus import Corpus

PATH = click.Path(path_type=Path)
paths_argument = click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
bank_option = click.option(
    "--bank", type=PATH, metavar="FILE", help="Known terms: learned from, and left out."
)
model_option = click.option(
    "--model",
    type=PATH,
    metavar="FILE",
    help="A cold-start model to use instead of the shipped one.",
)


@click.command()
@paths_argument
@language_option
@bank_option
@method_option
@click.option("--reference", "references", multiple=True, type=PATH, help="A corpus to compare against.")
@tagger_option
@model_option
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
    tagger: str,
    model: Path | None,
    rounds: int,
    topics: bool,
    limit: int,
    output: Path | None,
) -> None:
    """Rank the new terms in files, folders or zips. Nothing is stored."""
    from extraction.pipeline import propose
    from extraction.ranking import check_method, prepare
    from extraction.tagger import check_tagger

    # The collector would walk a large bank's objects again and again, and this process is short-lived.
    gc.disable()
    sys.setswitchinterval(0.0003)  # or numpy waits long for the interpreter after each operation
    click.get_current_context().call_on_close(gc.enable)
    method = check_method(method)
    if model and method != "learned":
        raise UserError(f"--model is for the method learned, not {method}.")
    knowledge = read_knowledge(bank, language)
    tagger = check_tagger(tagger, get_language(language))
    with progress_bar() as show:
        meanwhile = partial(prepare, knowledge, get_language(language), method)
        analysis = analyse_files(paths, language, references, show, tagger, meanwhile)
        show(0.8, "Ranking")
        topics = topics or method == "keyness"
        proposals = propose(
            analysis, knowledge, method=method, limit=limit, rounds=rounds, topics=topics, model=model
        )
    write_candidates(proposals, output, extra=["topic"] if topics else [])


@click.command()
@paths_argument
@language_option
@click.option("--gold", required=True, type=PATH, metavar="FILE", help="The terms that the editor accepts.")
@bank_option
@model_option
@click.option(
    "--decisions", default=1000, show_default=True, type=click.IntRange(1), help="The most to make."
)
@click.option("--frozen", is_flag=True, help="Keep the first order: learn nothing from the decisions.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def simulate(
    paths: tuple[Path, ...],
    language: str,
    gold: Path,
    bank: Path | None,
    model: Path | None,
    decisions: int,
    frozen: bool,
    as_json: bool,
) -> None:
    """Review the queue with a list of terms as the editor. Nothing is stored."""
    from extraction import simulation
    from extraction.ranking import Ranker

    knowledge, wanted = read_knowledge(bank, language), read_knowledge(gold, language).terms
    with progress_bar() as show:
        analysis = analyse_files(paths, language, (), show)
        show(0.8, "Reviewing")
        steps = simulation.simulate(Ranker(analysis, model=model), knowledge, wanted, decisions, frozen)
    counts = {"decisions": len(steps), "accepted": sum(bool(step.accepted) for step in steps)}
    click.echo(
        json.dumps(counts) if as_json else "{accepted} accepted in {decisions} decisions.".format(**counts)
    )


def read_knowledge(bank: Path | None, language: str) -> Knowledge:
    from termbank.formats.terms import read_terms

    get_language(language)
    return Knowledge(*read_terms(bank, language)) if bank else Knowledge()


def analyse_files(
    paths: Sequence[Path],
    language: str,
    references: Sequence[Path],
    show: Callable[[float, str], None],
    tagger: str = "",
    meanwhile: Callable[[], None] = lambda: None,
) -> "Analysis":
    from extraction.analysis import analyse

    show(0, "Reading")
    corpus = _read_corpus(paths, language)
    others = [_read_corpus([path], language) for path in references]
    show(0.4, "Finding candidates")
    return analyse(
        corpus, others, lambda share: show(0.4 + 0.4 * share, "Finding candidates"), tagger, meanwhile
    )


def _read_corpus(paths: Sequence[Path], language: str) -> "Corpus":
    from extraction.corpus import Corpus
    from termbank.formats.documents import read_texts

    texts, problems = read_texts(paths, language)
    for problem in problems:
        say(f"Skipped: {problem}")
    return Corpus.join(map_batches(Corpus.from_texts, batches(texts, len), language=get_language(language)))
