"""SIGKILL at random moments. `scripts/kill-rounds` runs many more rounds than the suite does."""

import os
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Event

import psutil
import pytest
import requests
from django.db import connection

from termbank.accounts.credentials import create_token
from termbank.demo.loading import SAMPLES
from termbank.history.models import Action
from termbank.jobs.models import ACTIVE, Status
from tests.installation import ROOT, Installation, Session
from tests.recount import check_counts

ROUNDS = int(os.environ.get("KILL_ROUNDS", 4))
SEED = int(os.environ.get("KILL_SEED", 0))
ROUNDS_A_BANK = 8
ROWS = 600
WORDS = ["数据", "网络", "算法", "函数", "模型", "协议", "节点", "存储"]
SENTENCES = "".join(path.read_text("utf-8") for path in sorted(SAMPLES.glob("texts/zh/*"))).split("。")


class Committee:
    """Works through the API, and remembers what the server acknowledged."""

    def __init__(self, token, rng):
        self.token, self.rng, self.numbers = token, rng, count()
        self.decided, self.imported, self.published, self.runs = {}, set(), {}, set()

    def post(self, path, **options):
        with Session(self.address, self.token) as session:
            return session.succeed("POST", f"/api/banks/it/{path}/", **options)

    def term(self):
        return "".join(self.rng.choices(WORDS, k=3)) + str(next(self.numbers))

    def decide(self):
        verdicts = {self.term(): self.rng.choice(["accepted", "rejected"]) for _ in range(3)}
        choices = [{"term": term, "verdict": verdict} for term, verdict in verdicts.items()]
        self.post("decisions", json={"language": "zh", "choices": choices})
        self.decided |= verdicts

    def import_terms(self):
        name, terms = f"{next(self.numbers)}.csv", [self.term() for _ in range(ROWS)]
        self.post("imports", files={"file": (name, "\n".join(["zh-CN", *terms]))})
        self.imported.add(name)

    def publish(self):
        edition = self.post("editions", json={"name": f"e{next(self.numbers)}"})
        self.published[edition["name"]] = edition["checksum"]

    def extract(self):
        text = "。".join(self.rng.choices(SENTENCES, k=2000))
        self.post("documents", data={"language": "zh"}, files={"file": (f"{next(self.numbers)}.txt", text)})
        run = self.post("runs", json={"language": "zh"})
        self.runs.add(run["id"])
        with Session(self.address, self.token) as session:
            path = f"/api/banks/it/jobs/{run['job']['id']}/"
            while not self.stop.wait(0.05) and session.succeed("GET", path)["status"] in ACTIVE:
                pass

    def repeat(self, action, pause=0):
        with suppress(requests.RequestException):  # the server has been killed
            while not self.stop.wait(pause):
                action()

    def work_until_killed(self, action, victims):
        """Once to see how long the action takes; the kill then falls anywhere in its next turn."""
        self.stop = Event()
        action()
        started = time.monotonic()
        action()
        delay = self.rng.uniform(0, 1.1 * (time.monotonic() - started))
        with ThreadPoolExecutor() as threads:
            working = [threads.submit(self.repeat, action), threads.submit(self.repeat, self.decide, 0.02)]
            try:
                time.sleep(delay)
                for process in victims:
                    process.kill()
            finally:
                self.stop.set()
            for future in working:
                future.result()


def workers_of(parent):
    while len(workers := [child for child in parent.children() if "spawn_main" in str(child.cmdline())]) < 2:
        time.sleep(0.05)
    return workers


def wait_for_jobs(bank):
    for _ in range(1200):
        if not bank.jobs.filter(status__in=ACTIVE).exists():
            return
        time.sleep(0.1)
    pytest.fail(f"Jobs never ended: {list(bank.jobs.filter(status__in=ACTIVE))}")


def check(bank, committee):
    assert committee.decided.items() <= dict(bank.decisions.values_list("spelling", "verdict")).items()
    assert set(Counter(bank.decisions.values_list("changeset", flat=True)).values()) <= {3}

    imports = bank.changesets.filter(action=Action.IMPORT)
    assert committee.imported <= {step.reason for step in imports}
    accepted = bank.decisions.filter(verdict="accepted")
    assert bank.concepts.count() == ROWS * len(imports) + len(accepted)
    assert bank.concepts.filter(decisions__in=accepted).count() == len(accepted)
    check_counts(bank)

    assert committee.published.items() <= dict(bank.editions.values_list("name", "checksum")).items()
    for edition in bank.editions.all():
        expected = ROWS * imports.filter(pk__lte=edition.last_changeset).count()
        assert edition.concepts == edition.entries.count() == edition.terms.count() == expected

    assert committee.runs <= set(bank.runs.values_list("id", flat=True))
    for job in bank.jobs.filter(status=Status.FAILED):
        assert "The worker stopped" in job.message
    if bank.runs.filter(ready=True).exists():
        with Session(committee.address, committee.token) as session:
            assert session.succeed("GET", "/api/banks/it/candidates/?language=zh")["results"]


@pytest.mark.parametrize("first", range(0, ROUNDS, ROUNDS_A_BANK))
def test_nothing_acknowledged_is_lost_and_nothing_is_half_done(transactional_db, bank, admin, home, first):
    rng = random.Random(f"{SEED} {first}")
    installation = Installation.on_test_database(
        home, DJANGO_SETTINGS_MODULE="tests.durability.settings", PYTHONPATH=str(ROOT), TERMBANK_LOG="error"
    )
    committee = Committee(create_token(user=admin, name="kills")[1], rng)
    actions = [committee.import_terms, committee.extract, committee.decide, committee.publish]
    last = min(first + ROUNDS_A_BANK, ROUNDS)
    for number in range(first, last + 1):
        connection.close()  # so that it is the server which finds the database as the kill left it
        with installation.serving() as server:
            committee.address = server.address
            wait_for_jobs(bank)
            check(bank, committee)
            if number == last:
                break
            action, parent = actions[number % len(actions)], psutil.Process(server.pid)
            workers = workers_of(parent)
            choices = {"server": [parent], "all": [parent, *workers], "workers": workers}
            # Imports and editions are written by the server, so it is no test to kill the workers alone.
            who = rng.choice(list(choices)[: 3 if action in actions[1:3] else 2])
            print(f"Round {number + 1}: {who}, during {action.__name__}")
            connection.close()
            committee.work_until_killed(action, choices[who])
            if who == "workers":  # the server must replace them by itself
                wait_for_jobs(bank)
        assert not [
            worker for worker in psutil.wait_procs(workers, timeout=10)[1] if worker.status() != "zombie"
        ]
    print(f"Jobs that were taken up again: {bank.jobs.filter(attempts__gt=1).count()}")
    assert committee.decided
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
