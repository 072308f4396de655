import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from termbank.review import caches


def queue(termbank):
    return [row["term"] for row in termbank.rows("candidates", "ml", "-l", "zh")]


def observe(termbank):
    return (
        json.loads(termbank("stats", "ml", "--json")),
        {row["component"]: row for row in termbank.rows("components", "ml", "-l", "zh")},
        termbank("segment", "ml", "使用权重衰减", "-l", "zh").split(),
        queue(termbank),
    )


def test_accepting_changes_counts_segments_and_queue_and_undo_restores_them(proposed):
    before = observe(proposed)
    assert "损失函数" in before[3]
    assert "神经网络" not in before[3]

    proposed("decide", "ml", "-l", "zh", "--accept", "权重衰减", "--accept", "损失函数")
    stats, components, units, terms = observe(proposed)
    assert stats == {"concepts": 5, "terms": {"zh-CN": 5}}
    assert (before[1]["函数"]["last"], components["函数"]["last"]) == ("1", "2")
    assert units == ["使用", "权重衰减"]
    assert "损失函数" not in terms

    proposed("undo", "ml")
    assert observe(proposed) == before


def test_a_rejection_outlives_its_run(proposed):
    first = queue(proposed)[0]
    proposed("decide", "ml", "-l", "zh", "--reject", first, "--reason", "general")
    proposed("propose", "ml", "-l", "zh", "--method", "position")
    assert first not in queue(proposed)


def test_a_decision_can_be_repeated_but_not_contradicted(proposed):
    proposed("decide", "ml", "-l", "zh", "--accept", "损失函数")
    proposed("decide", "ml", "-l", "zh", "--accept", "损失函数")
    error = proposed.error("decide", "ml", "-l", "zh", "--accept", "权重衰减", "--reject", "损失函数")
    assert "already accepted by operator" in error
    assert json.loads(proposed("stats", "ml", "--json"))["concepts"] == 4


def test_a_deferred_candidate_leaves_the_queue_and_can_be_settled(proposed):
    proposed("decide", "ml", "-l", "zh", "--defer", "损失函数")
    assert "损失函数" not in queue(proposed)
    assert "accepted" in proposed("decide", "ml", "-l", "zh", "--accept", "损失函数")
    proposed("undo", "ml")
    proposed("undo", "ml")
    assert "损失函数" in queue(proposed)


def test_deleting_the_caches_loses_nothing(proposed, home):
    before = queue(proposed)
    shutil.rmtree(home / "cache")
    for loader in (caches._load_analysis, caches._load_ranking, caches._ranker):
        loader.cache_clear()  # as in a new process
    assert queue(proposed) == before


def test_documents_are_recognised_again_inside_a_zip(proposed):
    shutil.make_archive("again", "zip", "texts")
    assert proposed("add", "ml", "again.zip", "-l", "zh").startswith("0 added, 3 already there")


def test_the_queue_can_be_written_to_a_file(proposed):
    proposed("candidates", "ml", "-l", "zh", "--limit", "2", "--output", "queue.csv")
    lines = Path("queue.csv").read_text("utf-8-sig").splitlines()
    assert len(lines) == 3
    assert lines[0].startswith("rank,term,score,frequency,documents,variants")
    proposed("candidates", "ml", "-l", "zh", "--output", "queue.xlsx")
    assert "损失函数" in zipfile.ZipFile("queue.xlsx").read("xl/sharedStrings.xml").decode()


def test_a_new_user_can_sign_in_and_gets_a_role_and_a_token(termbank, client, password):
    termbank("adduser", "editor", input=password + "\n")
    assert client.post("/signin/", {"username": "editor", "password": password}).status_code == 302
    client.logout()
    made_up = termbank("adduser", "reader").split()[-1]
    assert client.post("/signin/", {"username": "reader", "password": made_up}).status_code == 302
    termbank("member", "ml", "editor", "editor")
    assert termbank("token", "editor").startswith("tb_")


def test_help_loads_neither_django_nor_numpy():
    script = (
        "import sys; from termbank.cli import main; main(['-h'], standalone_mode=False); print(*sys.modules)"
    )
    words = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "propose" in words
    assert not {"django", "numpy"} & set(words)
