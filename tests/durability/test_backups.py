import filecmp
import os
import shutil
import zipfile
from itertools import count

import pytest
from django.apps import apps

from termbank.accounts.models import Bank
from termbank.accounts.services import create_user
from termbank.corpus.services import add_documents
from termbank.corpus.texts import text_of
from termbank.disk import DRAFT
from termbank.jobs.models import ACTIVE, Job
from termbank.review.deciding import Choice, decide
from termbank.review.removal import remove_documents
from tests.furnishing import furnish
from tests.installation import Installation
from tests.recount import check_counts


def test_a_backup_comes_back_whole_and_overwrites_nothing_unasked(original, contents, tmp_path):
    termbank = Installation(tmp_path)
    assert original.backup.stat().st_mode & 0o077 == 0
    termbank("create", "other")
    assert "already holds data" in termbank.error("restore", original.backup)
    termbank("restore", original.backup, "--overwrite")
    assert contents(termbank) == original.shows
    termbank.error("stats", "other")
    assert "decide" in termbank("undo", "it")


def test_every_row_of_every_table_comes_back(transactional_db, admin, home, tmp_path):
    def rows():
        return {model: list(model.objects.order_by("pk").values()) for model in models}

    models = [model for model in apps.get_models() if model.__module__.startswith("termbank.")]
    furnish("it", admin, create_user(username="editor"), "术语 “ñ” \\ 😀", [])
    termbank = Installation.on_test_database(home)
    termbank("stats", "it")  # a first command notes which dictionaries derived the keys
    Job.objects.filter(status__in=ACTIVE).update(
        status="cancelled"
    )  # or restoring would renew their heartbeats
    before = rows()
    termbank("backup", tmp_path / "backup.zip")
    Bank.objects.all().delete()
    termbank("restore", tmp_path / "backup.zip", "--overwrite")
    assert rows() == before
    assert sum(map(bool, before.values())) >= len(models) - 3


def test_a_damaged_backup_changes_nothing(original, tmp_path):
    termbank = Installation(tmp_path)
    (tmp_path / "cut.zip").write_bytes(original.backup.read_bytes()[:5000])
    with zipfile.ZipFile(tmp_path / "wrong.zip", "w") as wrong:
        wrong.writestr("manifest.json", '{"format": 1}')
        wrong.writestr("termbank.sqlite3", "not a database" * 100)
    with zipfile.ZipFile(tmp_path / "empty.zip", "w") as wrong:
        wrong.writestr("manifest.json", '{"format": 1}')
        wrong.writestr("termbank.sqlite3", "")
    termbank("create", "other")
    for name in ("cut.zip", "wrong.zip", "empty.zip"):
        termbank.error("restore", tmp_path / name, "--overwrite")
    termbank("stats", "other")


def test_an_empty_home_never_replaces_a_backup(original, tmp_path):
    kept = shutil.copy(original.backup, tmp_path)
    assert "holds no data" in Installation(tmp_path / "wrong").error("backup", kept)
    assert filecmp.cmp(kept, original.backup, shallow=False)


def test_a_lost_document_is_named_by_backup_and_by_restore(original, tmp_path):
    termbank = Installation(shutil.copytree(original.home, tmp_path / "home"))
    next(termbank.home.glob("originals/*/*")).unlink()
    for command in (["backup"], ["restore", "--overwrite"]):
        first, last = termbank.start(*command, tmp_path / "backup.zip").communicate()[1].splitlines()
        assert ".txt is missing" in first
        assert last.endswith("Banks: 1. Documents: 5.")


def test_a_backup_made_while_editors_work_is_consistent(transactional_db, bank, admin, home, tmp_path):
    termbank, numbers = Installation.on_test_database(home), count()

    def work():
        number = next(numbers)
        decide(bank=bank, user=admin, language="es", choices=[Choice("accepted", f"nodo de tipo {number}")])
        files = [(f"{number}.txt", f"El nodo guarda los datos de la red {number}.".encode())]
        added = add_documents(bank=bank, user=admin, files=files, language="es").added
        if number % 2:
            remove_documents(bank=bank, user=admin, document_ids=[added[0].pk])

    work()
    backup = termbank.start("backup", tmp_path / "backup.zip")
    while backup.poll() is None:
        work()
    assert backup.returncode == 0
    assert backup.communicate()[1].startswith(f"Wrote {tmp_path / 'backup.zip'}. Banks: 1.")

    made = bank.decisions.count()
    for folder in ("originals", "cache"):
        shutil.rmtree(home / folder)
    termbank("restore", tmp_path / "backup.zip", "--overwrite")
    assert 1 < bank.decisions.count() == bank.concepts.count() == bank.changesets.count() <= made
    check_counts(bank)
    assert all(
        document.name.removesuffix(".txt") in text_of(document).text for document in bank.documents.all()
    )


def test_deleting_the_caches_loses_nothing(original, contents, tmp_path):
    shutil.copytree(original.home, tmp_path / "home", ignore=shutil.ignore_patterns("cache"))
    assert contents(Installation(tmp_path / "home")) == original.shows


def test_a_half_written_file_in_any_folder_disturbs_nothing(original, contents, tmp_path):
    termbank = Installation(shutil.copytree(original.home, tmp_path / "home"))
    for folder in list(termbank.home.rglob("*/")):
        (folder / f"{DRAFT}killed").write_text("half")
    termbank("propose", "it", "-l", "es")
    assert contents(termbank) == original.shows


def test_the_caches_can_be_deleted_under_a_running_server(extracted, admin, client, home):
    client.force_login(admin)
    pages = [f"/banks/it/{path}" for path in ("review/", "topics/", "documents/")]
    pages.append(f"/banks/it/documents/{extracted.documents.first().pk}/")
    for page in pages * 2:
        assert client.get(page).status_code == 200, page
        shutil.rmtree(home / "cache", ignore_errors=True)
    client.get(pages[-1])
    assert (home / "cache").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs PostgreSQL")
def test_moving_to_postgresql_and_back(original, contents, tmp_path, transactional_db):
    there, back = Installation.on_test_database(tmp_path / "there"), Installation(tmp_path / "back")
    there("restore", original.backup)
    assert contents(there) == original.shows
    there("create", "next")
    there("backup", tmp_path / "again.zip")
    back("restore", tmp_path / "again.zip")
    assert contents(back) == original.shows
