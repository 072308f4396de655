"""Wherever documents are read and cut, the result is the same, and the work is done once."""

import os
import random
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

from extraction.corpus import Corpus
from termbank import parallel
from termbank.accounts.models import Bank
from termbank.accounts.services import operator
from termbank.corpus import texts, tokens
from termbank.demo.loading import SAMPLES
from termbank.formats import documents
from termbank.review.evidence import evidence_of
from termbank.review.removal import remove_documents
from termbank.review.selectors import queue

TEXTS = SAMPLES / "texts" / "zh"


@pytest.fixture
def results(termbank, home):
    """A function that gives what `extract` and the app find in the samples, starting from no cache."""
    slugs = (f"bank-{number}" for number in count())

    def results(before_each_step=lambda: None):
        slug = next(slugs)
        shutil.rmtree(home / "cache", ignore_errors=True)
        termbank("create", slug)
        before_each_step()
        extracted = termbank.rows("extract", str(TEXTS), "-l", "zh")
        before_each_step()
        termbank("add", slug, str(TEXTS), "-l", "zh")
        before_each_step()
        termbank("propose", slug, "-l", "zh")
        queue = termbank.rows("candidates", slug, "-l", "zh")
        assert min(len(extracted), len(queue)) > 100
        return extracted, queue

    return results


@pytest.fixture
def cluster(tmp_path):
    """The client of two worker processes on loopback."""
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=tmp_path / "dask",
        ) as started,
        Client(started, set_as_default=False) as client,
    ):
        yield client
        while parallel._clients:
            parallel._clients.popitem()[1].close()


def test_local_processes_give_what_one_process_does(results, monkeypatch):
    alone = results()
    monkeypatch.setattr(parallel, "BATCH_SIZE", 1)
    uses = spy(monkeypatch, parallel, "_processes")
    assert results() == alone
    assert len(uses) == 4  # reading and cutting, for the command and for the app


def test_a_lost_process_is_reported_in_one_line_and_the_next_command_works(termbank, monkeypatch):
    monkeypatch.setattr(parallel, "BATCH_SIZE", 1)
    with monkeypatch.context() as patch:
        patch.setattr(Corpus, "from_texts", lambda *args, **options: os._exit(137))
        assert "lack of memory" in termbank.error("extract", str(TEXTS), "-l", "zh")
    assert termbank.rows("extract", str(TEXTS), "-l", "zh")


def test_work_goes_on_in_a_folder_that_the_user_cannot_enter(tmp_path):
    script = (
        "import os; from termbank.parallel import map_batches; os.chmod('.', 0)\n"
        "print(sum(map_batches(abs, range(10))))"
    )
    unprivileged = ["unshare", "--map-user=1"] if os.geteuid() == 0 else []
    if unprivileged and subprocess.run([*unprivileged, "true"]).returncode:
        pytest.skip("root needs user namespaces for this")
    (folder := tmp_path / "closed").mkdir()
    assert subprocess.check_output([*unprivileged, sys.executable, "-P", "-c", script], cwd=folder) == b"45\n"


def test_a_cluster_gives_the_same_even_when_workers_are_killed(results, cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "BATCH_SIZE", 1)
    local = results()
    monkeypatch.setenv("TERMBANK_DASK", cluster.scheduler.address)
    assert results() == local
    assert all(cluster.run(lambda dask_worker: dask_worker.state.executed_count).values())

    fuse = tmp_path / "fuse"

    class Crash(WorkerPlugin):
        """Kills the one worker that finishes a task after the fuse is lit, before it hands the result in."""

        def transition(self, key, start, finish, **_):
            if start == "executing":
                try:
                    fuse.unlink()
                except FileNotFoundError:
                    return
                os.kill(os.getpid(), signal.SIGKILL)

    def light():
        cluster.wait_for_workers(2, timeout=60)
        fuse.touch(exist_ok=False)  # so the step before did lose a worker

    cluster.register_plugin(Crash())
    workers = set(cluster.nthreads())
    assert results(light) == local
    assert not fuse.exists()
    assert workers - set(cluster.nthreads())


def spy(monkeypatch, owner, name):
    """The arguments of each call, from now on."""
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **options: calls.append(args) or real(*args, **options))
    return calls


@pytest.mark.parametrize("ids_per_folder", [2, tokens.RANGE])
def test_adding_documents_reads_and_cuts_only_those(proposed, home, monkeypatch, ids_per_folder):
    monkeypatch.setattr(tokens, "RANGE", ids_per_folder)
    proposed("propose", "ml", "-l", "zh")
    read, cut = spy(monkeypatch, documents.recognition, "read_plain"), spy(monkeypatch, Corpus, "from_texts")
    paths = sorted(TEXTS.iterdir())
    for new in (paths[:2], paths[2:3], paths[3:5]):
        read.clear()
        cut.clear()
        proposed("add", "ml", *map(str, new), "-l", "zh")
        proposed("propose", "ml", "-l", "zh")
        assert [file.data for (file,) in read] == [path.read_bytes() for path in new]
        added = Bank.objects.get().documents.order_by("-id")[: len(new)]
        assert sorted(text for (batch,) in cut for text in batch) == sorted(
            texts.text_of(one).text for one in added
        )

    stepwise = proposed("candidates", "ml", "-l", "zh")
    shutil.rmtree(home / "cache")
    proposed("propose", "ml", "-l", "zh")
    assert proposed("candidates", "ml", "-l", "zh") == stepwise


def test_the_order_of_adding_documents_changes_nothing(termbank):
    def results(slug, paths):
        termbank("create", slug)
        for path in paths:
            termbank("add", slug, str(path), "-l", "zh")
        termbank("propose", slug, "-l", "zh")
        return termbank("candidates", slug, "-l", "zh"), termbank("extract", *map(str, paths), "-l", "zh")

    paths = sorted(TEXTS.iterdir())
    assert results("sorted", paths) == results("shuffled", random.Random(1).sample(paths, len(paths)))
    for slug in ("sorted", "shuffled"):
        found = queue(Bank.objects.get(slug=slug), "zh")
        term = found[0].term
        assert {context.match for context in evidence_of(found, found[0].key).contexts} == {term}


def test_a_document_that_was_cut_later_leaves_no_copy(proposed, home, django_capture_on_commit_callbacks):
    def copies():
        return [path for path in home.rglob("*") if path.is_file() and b"Zebrafish" in path.read_bytes()]

    Path("late.txt").write_text("我们用 Zebrafish 数据集训练卷积神经网络，并且衡量预测的误差。", "utf-8")
    proposed("add", "ml", "late.txt", "-l", "zh")
    proposed("propose", "ml", "-l", "zh")
    assert any(path.is_relative_to(home / "cache" / "tokens") for path in copies())
    bank = Bank.objects.get()
    with django_capture_on_commit_callbacks(execute=True):
        remove_documents(bank=bank, user=operator(), document_ids=[bank.documents.latest("id").pk])
    assert copies() == []
