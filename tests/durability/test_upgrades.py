"""The first command in a new home, and the first after an upgrade."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from django.db import connection

from termbank.corpus import store
from termbank.worker.tidying import tidy
from tests.installation import Installation


@pytest.fixture
def copy(original, tmp_path):
    shutil.copytree(original.home, tmp_path / "home")
    return Installation(tmp_path / "home")


def execute(termbank, script):
    with closing(sqlite3.connect(termbank.home / "termbank.sqlite3")) as database:
        database.executescript(script)


def test_a_new_home_is_migrated_and_private_and_stats_loads_no_numpy(tmp_path):
    termbank = Installation(tmp_path)
    termbank("create", "ml")
    script = (
        "import sys; from termbank.cli import main; main(['stats', 'ml'], standalone_mode=False)\n"
        "assert 'numpy' not in sys.modules"
    )
    output = subprocess.check_output([sys.executable, "-c", script], env=termbank.environment, text=True)
    assert output == "Concepts: 0\n"
    assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


@pytest.fixture
def empty(transactional_db, tmp_path):
    if connection.vendor == "sqlite":
        yield Installation(tmp_path)
        return
    connection.cursor().execute("CREATE DATABASE test_empty")
    yield Installation(tmp_path, DATABASE_URL=f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/test_empty")
    connection.cursor().execute("DROP DATABASE test_empty WITH (FORCE)")


def test_processes_that_start_together_share_an_empty_database(empty):
    started = [empty.start("create", slug) for slug in ("one", "two", "three")]
    assert [process.communicate()[1] for process in started] == [
        f"Created the bank {slug}.\n" for slug in ("one", "two", "three")
    ]


def test_an_older_database_is_copied_first_and_a_newer_one_refused(copy):
    execute(copy, "DELETE FROM django_migrations WHERE app = 'sessions'; DROP TABLE django_session")
    copy("stats", "it")
    (before,) = copy.home.glob("termbank.sqlite3.before-*")
    assert before.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(before)) as database:
        assert database.execute("SELECT count(*) FROM review_decision").fetchone() == (2,)
        assert not database.execute("SELECT * FROM sqlite_master WHERE name = 'django_session'").fetchall()
    execute(copy, "INSERT INTO django_migrations (app, name, applied) VALUES ('bank', '9999', '2030-01-01')")
    assert "newer release" in copy.error("stats", "it")


def test_keys_and_counts_of_other_dictionaries_are_derived_again(original, contents, copy):
    execute(
        copy,
        """
        UPDATE review_indexing SET languages = 'older';
        UPDATE bank_component SET first = first + 1;
        UPDATE bank_term SET key = key || '~' WHERE pool != '';
        UPDATE review_decision SET key = key || '~';
        UPDATE history_change SET target = target || '~', after = json_set(after, '$.key', 'old')
            WHERE kind = 'decision';
        """,
    )
    assert contents(copy) == original.shows
    copy.error("decide", "it", "-l", "es", "--reject", "nodos secundarios")
    copy("undo", "it")
    assert "despliegue" in copy("candidates", "it", "-l", "es")


def test_tidying_removes_old_drafts_and_other_releases_caches_and_nothing_else(extracted, run_jobs, home):
    kept = {path for path in home.rglob("*") if path.is_file()}
    leftovers = [home / "originals" / ".draft-old", store.cache_path("runs", "older", "ranking")]
    for path in (*leftovers, home / ".draft-new"):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    for path in (*leftovers, *kept):
        os.utime(path, (0, time.time() - 10**6))
    tidy()
    assert {path for path in home.rglob("*") if path.is_file()} == kept | {home / ".draft-new"}

    store.analysed_path("runs").rename(store.cache_path("runs", "older"))
    run_jobs()
    tidy()
    run_jobs()
    assert list(store.analysed_path("runs").glob("*/ranking-*"))
