"""Deleting a bank takes all that is its own, and nothing else."""

import os

import pytest
from django.apps import apps
from django.db.models import Model

from termbank import deletion
from termbank.accounts.models import Bank
from termbank.corpus import originals, services, store
from termbank.deletion import delete_bank, finish_deletions
from termbank.errors import Conflict, NotFound
from termbank.exchange.services import import_file
from termbank.review import caches
from termbank.review.services import start_run
from tests.furnishing import furnish

pytestmark = pytest.mark.django_db(transaction=True)
KEPT = {"User", "ApiToken"}


def rows():
    models = [model for model in apps.get_models() if model.__module__.startswith("termbank.")]
    return {
        model: list(model.objects.order_by("pk").values()) for model in models if model.__name__ not in KEPT
    }


def files(home):
    return {path for path in home.rglob("*") if path.is_file() and path.parent.name != "deleted"}


def settle(home):
    for note in home.glob("cache/deleted/*"):
        os.utime(note, (0, 0))
    finish_deletions()
    assert not list(home.glob("cache/deleted/*"))


@pytest.fixture
def before(admin, outsider, home):
    """The rows and files of another bank, which holds some of the same documents, before ours is filled."""
    furnish("other", outsider, outsider)
    found = rows(), files(home)
    furnish("it", admin, admin)
    assert all(len(held) > len(found[0][model]) for model, held in rows().items() if found[0][model])
    return found


def delete(user):
    bank = Bank.objects.get(slug="it")
    delete_bank(bank=bank, user=user, name=bank.name)


def test_it_takes_the_name_and_then_leaves_what_was_there_before(before, client_of, admin, home):
    api, whole = client_of(admin), rows()
    assert api.delete("?name=it").status_code == api.delete("/api/banks/it/").status_code == 400
    assert rows() == whole
    assert (
        api.delete(
            "/api/banks/it/", query_params={"name": api.get("/api/banks/it/").json()["name"]}
        ).status_code
        == 204
    )
    assert (rows(), files(home)) == before
    assert api.get("/api/editions/it/open/").status_code == 404


def test_the_page_takes_the_name_too(client, bank, admin):
    client.force_login(admin)
    assert "Nothing was deleted" in client.post("/banks/it/delete/", {"name": "Information"}).text
    assert (
        "is deleted"
        in client.post("/banks/it/delete/", {"name": "Information  technology "}, follow=True).text
    )
    assert not Bank.objects.exists()


@pytest.mark.parametrize("committed", [False, True])
def test_a_crash_leaves_all_of_it_or_in_the_end_none(before, admin, home, monkeypatch, committed):
    def crash(target):
        if not committed:
            Model.delete(target)
        raise KeyboardInterrupt

    whole = rows(), files(home)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(*((deletion, "_remove_files") if committed else (Bank, "delete")), crash)
        delete(admin)
    settle(home)
    assert (rows(), files(home)) == (before if committed else whole)


def test_a_running_job_stops_and_what_it_still_wrote_goes(before, admin, home, run_jobs, monkeypatch, caplog):
    def analyse(corpus, references, progress, tagger, analyse=caches.analyse):
        delete(admin)
        return analyse(corpus, references, lambda share: None, tagger)

    start_run(bank=Bank.objects.get(slug="it"), user=admin, language="en")
    monkeypatch.setattr(caches, "analyse", analyse)
    run_jobs()
    assert files(home) > before[1]
    settle(home)
    assert (rows(), files(home)) == before
    assert "failed" not in caplog.text


def test_a_write_that_comes_too_late_is_told_so(bank, admin):
    delete(admin)
    with pytest.raises(NotFound):
        import_file(bank=bank, user=admin, name="terms.txt", data=b"server", languages=["en"])


def test_no_document_is_added_whose_file_a_deletion_has_just_taken(bank, admin, monkeypatch):
    def lock(bank):
        originals.forget_unused(path.name for path in store.original_path("00").parent.parent.glob("*/*"))

    monkeypatch.setattr(services, "lock", lock)
    with pytest.raises(Conflict, match="again"):
        services.add_documents(bank=bank, user=admin, files=[("a.txt", b"The cloud is here.")], language="en")
    assert not bank.documents.exists()


def test_removing_a_member_or_a_document_keeps_the_history_and_the_decisions(client_of, admin, editor):
    ids, api = furnish("full", admin, editor), client_of(admin)
    kept = [
        "changesets/",
        "decisions/",
        "concepts/",
        *(f"concepts/{ids['draft']}/{part}/" for part in ("revisions", "comments")),
    ]

    def record():
        return [api.results(f"/api/banks/full/{path}") for path in kept]

    whole = record()
    assert all(whole) and {decision["user"] for decision in whole[1]} == {"editor"}
    assert api.delete(f"/api/banks/full/members/{ids['member']}/").status_code == 204
    for document in api.results("/api/banks/full/documents/"):
        assert api.delete(f"/api/banks/full/documents/{document['id']}/").status_code == 204
    assert record() == whole
