"""The learned ranking from the command line: reasons, orders, the estimate, references and simulation."""

import json
import re
from pathlib import Path

import pytest

from termbank.corpus.models import Document
from termbank.demo.loading import SAMPLES
from termbank.review.models import Decision, Run

ENGLISH = str(SAMPLES / "texts" / "en")


def test_the_default_gives_reasons_and_the_papers_scores(proposed):
    assert Run.objects.get().method == "learned"
    rows = proposed.rows("candidates", "ml", "-l", "zh")
    assert all(0 <= float(row["score"]) <= 1 for row in rows)
    assert all(row["reasons"] for row in rows[:5])
    for sort in ("position", "keyness"):
        ordered = proposed.rows("candidates", "ml", "-l", "zh", "--sort", sort)
        assert [row[sort] for row in ordered] == sorted((row[sort] for row in rows), key=float, reverse=True)
    assert "luck" in proposed.error("candidates", "ml", "-l", "zh", "--sort", "luck")


def test_the_estimate_appears_once_there_are_decisions(termbank):
    termbank("add", "ml", ENGLISH, "-l", "en")
    termbank("propose", "ml", "-l", "en")
    terms = [row["term"] for row in termbank.rows("candidates", "ml", "-l", "en", "--limit", "24")]
    assert termbank.stderr == ""
    verdicts = [f"--{'accept' if place % 2 else 'reject'}={term}" for place, term in enumerate(terms)]
    termbank("decide", "ml", "-l", "en", *verdicts, "--reason", "off-topic")
    assert set(Decision.objects.values_list("verdict", "reason")) == {
        ("accepted", ""),
        ("rejected", "off-topic"),
    }
    termbank("candidates", "ml", "-l", "en", "--limit", "1")
    assert re.fullmatch(r"About \d\d? good terms in the next 100\n", termbank.stderr)
    assert "--reject" in termbank.error("decide", "ml", "-l", "en", "--accept", "disk", "--reason", "name")


def test_each_reference_corpus_is_compared_separately(termbank):
    Path("physics.txt").write_text("The particle has a mass and the field has an energy. " * 9000)
    Path("biology.txt").write_text("The node is on the stem and a leaf is on the node. " * 50)
    termbank("add", "ml", ENGLISH, "-l", "en")
    termbank("add", "ml", "physics.txt", "-l", "en", "--reference")
    termbank("add", "ml", "biology.txt", "-l", "en", "--reference", "--name", "Biology")
    assert termbank("add", "ml", "physics.txt", "-l", "en", "--reference").startswith("0 added")
    assert sorted(Document.objects.exclude(reference="").values_list("reference", flat=True)) == [
        "Biology",
        "Reference 1",
    ]
    termbank("propose", "ml", "-l", "en")
    rows = termbank.rows("candidates", "ml", "-l", "en")
    references = ["--reference", "physics.txt", "--reference", "biology.txt"]
    assert rows == termbank.rows("extract", ENGLISH, "-l", "en", *references)
    assert float(next(row for row in rows if row["term"] == "node")["keyness"]) <= 0
    assert "reference" in termbank.error("add", "ml", "biology.txt", "-l", "en", "--name", "Biology")


def test_a_frozen_simulation_walks_down_the_extracted_list(termbank):
    terms = [row["term"] for row in termbank.rows("extract", "texts", "-l", "zh", "--bank", "terms.txt")]
    Path("gold.txt").write_text("\n".join([terms[0], terms[3], terms[9], "量子计算"]), "utf-8")
    command = ["simulate", "texts", "-l", "zh", "--gold", "gold.txt", "--bank", "terms.txt", "--json"]
    assert json.loads(termbank(*command, "--frozen", "--decisions", "5")) == {"decisions": 5, "accepted": 2}
    whole = json.loads(termbank(*command))
    assert whole["accepted"] == 3
    assert whole["decisions"] < 1000


@pytest.mark.parametrize("model", ["terms.txt", "missing.json"])
def test_a_file_that_is_no_model_is_refused(termbank, model):
    assert model in termbank.error("extract", "texts", "-l", "zh", "--model", model)
    assert model in termbank.error("simulate", "texts", "-l", "zh", "--gold", "terms.txt", "--model", model)
