import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_extract_ranks_new_terms_and_leaves_out_the_known(termbank):
    rows = termbank.rows("extract", "texts", "-l", "zh", "--bank", "terms.txt", "--limit", "20")
    assert list(rows[0])[:6] == ["rank", "term", "score", "frequency", "documents", "variants"]
    assert [row["rank"] for row in rows] == [str(rank) for rank in range(1, 21)]
    found = {row["term"]: row for row in rows}
    assert (found["随机梯度下降"]["frequency"], found["随机梯度下降"]["documents"]) == ("3", "3")
    assert "神经网络" not in found


def test_extract_and_the_app_give_the_same_queue(proposed):
    assert proposed("extract", "texts", "-l", "zh", "--bank", "terms.txt") == proposed(
        "candidates", "ml", "-l", "zh"
    )


def test_keyness_names_each_candidate_s_cluster(termbank):
    rows = termbank.rows("extract", "texts", "-l", "zh", "--method", "keyness")
    assert {row["topic"] for row in rows} <= {row["term"] for row in rows}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["texts", "-l", "es"], "looks like Chinese"),
        (["texts", "-l", "de"], "language 'de'"),
        (["texts", "-l", "zh", "--method", "luck"], "no method 'luck'"),
        (["empty", "-l", "zh"], "corpus is empty"),
        (["image.txt", "-l", "zh"], "binary"),
        (["missing", "-l", "zh"], "missing"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(termbank, arguments, cause):
    Path("empty").mkdir()
    Path("image.txt").write_bytes(bytes(range(256)) * 4)
    assert cause in termbank.error("extract", *arguments)


def test_the_position_method_on_a_machine_learning_textbook(termbank, shared):
    gold = shared / "gold" / "zh-ml"
    options = ["-l", "zh", "--bank", str(gold / "bank.txt"), "--method", "position", "-o", "ranked.csv"]
    termbank("extract", str(gold / "texts"), *options)
    command = [sys.executable, shared / "tools" / "score.py", "ranked.csv", gold, "--with-bank"]
    assert json.loads(subprocess.check_output(command))["ap"] >= 0.20


def test_output_is_utf_8_in_any_locale(termbank):
    command = [Path(sys.executable).with_name("termbank"), "extract", "texts", "-l", "zh"]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert "随机梯度下降" in output.decode()
