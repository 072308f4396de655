import shutil
from pathlib import Path

import pytest

from termbank.review.models import Run

spacy = pytest.importorskip("spacy")


@pytest.fixture
def english(termbank):
    """Texts, and a pipeline for which `turbine` is a verb."""
    Path("wind.txt").write_text("The turbine drives the rotor. A rotor needs a turbine.\n" * 20)
    pipeline = spacy.blank("en")
    pipeline.to_disk("blank")
    ruler = pipeline.add_pipe("attribute_ruler")
    ruler.add([[{"LOWER": "turbine"}]], {"POS": "VERB"})
    ruler.add([[{"LOWER": "rotor"}]], {"POS": "NOUN"})
    pipeline.to_disk("tiny")
    return termbank


def test_the_tagger_s_word_classes_decide_what_is_a_noun(english):
    command = ["extract", "wind.txt", "-l", "en", "--method", "keyness"]
    assert {"turbine", "rotor"} <= {row["term"] for row in english.rows(*command)}
    tagged = {row["term"] for row in english.rows(*command, "--tagger", "tiny")}
    assert "rotor" in tagged
    assert "turbine" not in tagged


def test_a_run_keeps_its_tagger_when_its_cache_is_rebuilt_elsewhere(english, home, monkeypatch):
    english("add", "ml", "wind.txt", "-l", "en")
    english("propose", "ml", "-l", "en", "--method", "keyness", "--tagger", "tiny")
    assert Run.objects.get().tagger == str(Path("tiny").resolve())
    shutil.rmtree(home / "cache")
    monkeypatch.chdir("texts")
    terms = {row["term"] for row in english.rows("candidates", "ml", "-l", "en")}
    assert "rotor" in terms
    assert "turbine" not in terms


def test_a_tagger_that_cannot_serve_is_one_line_that_names_the_cause(english):
    assert "not installed" in english.error("extract", "wind.txt", "-l", "en", "--tagger", "numpy")
    assert "no parts of speech" in english.error("extract", "wind.txt", "-l", "en", "--tagger", "blank")
    assert "not Chinese" in english.error("extract", "texts", "-l", "zh", "--tagger", "tiny")
    assert "not Chinese" in english.error("propose", "ml", "-l", "zh", "--tagger", "tiny")
    assert not Run.objects.exists()
