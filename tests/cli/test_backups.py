"""Whole processes, each installation with a home of its own."""

import os
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from termbank.demo.loading import SAMPLES

VIEWS = (
    ("components", "it", "-l", "es"),
    ("candidates", "it", "-l", "es", "--limit", "20"),
    ("diff", "it", "2026", "working", "--json"),
)


def run(home, *arguments, database=None):
    environment = {**os.environ, "TERMBANK_HOME": str(home), "DATABASE_URL": database or ""}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    command = [Path(sys.executable).with_name("termbank"), *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def succeed(home, *arguments, **options):
    done = run(home, *arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def contents(home, **options):
    return [succeed(home, *view, **options) for view in VIEWS]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A home with a year's work in it, and its backup."""
    home = tmp_path_factory.mktemp("original")
    for arguments in (
        ("create", "it"),
        ("import", "it", SAMPLES / "bank.csv"),
        ("publish", "it", "2026"),
        ("add", "it", SAMPLES / "texts" / "es", "-l", "es"),
        ("propose", "it", "-l", "es"),
        ("decide", "it", "-l", "es", "--accept", "nodo secundario", "--reject", "despliegue"),
        ("backup", home / "backup.zip"),
    ):
        succeed(home, *arguments)
    return home, contents(home)


def test_a_backup_comes_back_whole_and_overwrites_nothing_unasked(original, tmp_path):
    home, expected = original
    assert (home / "backup.zip").stat().st_mode & 0o077 == 0
    succeed(tmp_path, "create", "other")
    assert "already holds data" in run(tmp_path, "restore", home / "backup.zip").stderr
    succeed(tmp_path, "restore", home / "backup.zip", "--overwrite")
    assert contents(tmp_path) == expected
    assert run(tmp_path, "stats", "other").returncode
    assert "decide" in succeed(tmp_path, "undo", "it")


def test_a_damaged_backup_changes_nothing(original, tmp_path):
    home, _ = original
    (tmp_path / "cut.zip").write_bytes((home / "backup.zip").read_bytes()[:5000])
    with zipfile.ZipFile(tmp_path / "wrong.zip", "w") as archive:
        archive.writestr("manifest.json", '{"format": 1}')
        archive.writestr("termbank.sqlite3", "not a database" * 100)
    succeed(tmp_path, "create", "other")
    for name in ("cut.zip", "wrong.zip"):
        assert len(run(tmp_path, "restore", tmp_path / name, "--overwrite").stderr.splitlines()) == 1
    succeed(tmp_path, "stats", "other")


def test_an_older_database_is_copied_first_and_a_newer_one_refused(original, tmp_path):
    shutil.copytree(original[0], home := tmp_path / "home")

    def execute(script):
        with closing(sqlite3.connect(home / "termbank.sqlite3")) as database:
            database.executescript(script)

    execute("DELETE FROM django_migrations WHERE app = 'sessions'; DROP TABLE django_session")
    succeed(home, "stats", "it")
    assert len(list(home.glob("termbank.sqlite3.before-*"))) == 1
    execute("INSERT INTO django_migrations (app, name, applied) VALUES ('bank', '9999_later', '2030-01-01')")
    assert "newer release" in run(home, "stats", "it").stderr


@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="needs PostgreSQL")
def test_moving_to_postgresql_and_back(original, tmp_path, transactional_db):
    home, expected = original
    database = f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{connection.settings_dict['NAME']}"
    succeed(tmp_path / "there", "restore", home / "backup.zip", database=database)
    assert contents(tmp_path / "there", database=database) == expected
    succeed(tmp_path / "there", "create", "next", database=database)
    succeed(tmp_path / "there", "backup", tmp_path / "again.zip", database=database)
    succeed(tmp_path / "back", "restore", tmp_path / "again.zip")
    assert contents(tmp_path / "back") == expected
