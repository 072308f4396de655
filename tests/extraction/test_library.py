"""What docs/library.md promises."""

import csv
import re
import subprocess
import sys

import pytest

from extraction.errors import ExtractionError
from extraction.pipeline import extract
from termbank.demo.loading import SAMPLES
from tests.installation import ROOT, Installation

TEXTS = ["The wind turbine drives a gear box. A gear box needs oil. The wind turbine has a rotor blade."] * 2


def test_the_example_runs_without_django_and_ranks_as_the_command_does(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "library.md").read_text("utf-8"), re.S)
    (tmp_path / "texts").mkdir()
    for path in SAMPLES.glob("texts/zh/*"):
        (tmp_path / "texts" / f"{path.stem}.txt").write_bytes(path.read_bytes())
    (tmp_path / "bank.txt").write_text("云计算\n虚拟机\n", "utf-8")
    script = example + "import sys; assert 'django' not in sys.modules"
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script], cwd=tmp_path, encoding="utf-8"
    )

    options = ("--language", "zh", "--bank", tmp_path / "bank.txt", "--limit", 10)
    rows = csv.DictReader(Installation(tmp_path)("extract", tmp_path / "texts", *options).splitlines())
    assert len(list(filter(None, example.splitlines()))) == 5
    assert len(printed.splitlines()) == 10
    assert [line.split()[0] for line in printed.splitlines()] == [row["term"] for row in rows]


@pytest.mark.parametrize(
    "arguments", [{"texts": TEXTS[0]}, {"bank": "gear box"}, {"references": TEXTS}, {"references": TEXTS[0]}]
)
def test_a_string_in_place_of_a_list_is_refused(arguments):
    with pytest.raises(ExtractionError, match="must be lists"):
        extract(**{"texts": TEXTS, "language": "en"} | arguments)


def test_texts_in_another_language_are_refused():
    with pytest.raises(ExtractionError, match="looks like Chinese"):
        extract(["卷积神经网络是一种常用的模型。"], "en")


def test_a_limit_below_one_is_refused():
    with pytest.raises(ExtractionError, match="at least 1"):
        extract(TEXTS, "en", limit=-1)


def test_any_iterable_will_do():
    bank, reference = ["gear box", "oil"], ["A blade of grass in the wind."]
    expected = extract(TEXTS, "en", bank=bank, references=[reference])
    assert "wind turbine" in [proposal.term for proposal in expected]
    assert extract(iter(TEXTS), "en", bank=iter(bank), references=iter([iter(reference)])) == expected
