"""Bad input gets a message that names the cause, and nothing is saved."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile as Upload
from django.test import Client

from termbank.exchange.services import import_file

JSON = {"accept": "application/json"}
SPANISH = b"La red de los servidores es una parte del sistema que se usa para el almacenamiento. " * 9
BINARY = bytes(range(256)) * 4


@pytest.fixture(autouse=True)
def signed_in(client, editor):
    client.force_login(editor)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "机器学习"}, "give a short name"),
        ({"name": "Again", "slug": "it"}, "already a bank"),
        ({}, "required"),
    ],
)
def test_a_bank_needs_a_free_short_name(client, fields, cause):
    response = client.post("/", fields)
    assert response.status_code == 400
    assert cause in response.text


@pytest.mark.parametrize(
    ("content", "language", "cause"),
    [
        (BINARY, "es", "binary"),
        (b"", "es", "notes.txt"),
        (SPANISH, "zh", "Chinese"),
        (SPANISH, "xx", "valid choice"),
    ],
    ids=["binary", "empty", "other language", "unknown language"],
)
def test_an_unusable_document_is_refused(client, bank, content, language, cause):
    response = client.post(
        "/banks/it/documents/", {"uploads": Upload("notes.txt", content), "language": language}
    )
    assert response.status_code == 400
    assert cause in str(response.context["form"].errors)
    assert not bank.documents.exists()


def test_one_bad_file_is_named_and_the_rest_go_in(client, bank):
    files = [Upload("red.txt", SPANISH), Upload("photo.txt", BINARY)]
    response = client.post("/banks/it/documents/", {"uploads": files, "language": "es"}, follow=True)
    assert "photo.txt is a binary file" in response.text
    assert [document.name for document in bank.documents.all()] == ["red.txt"]


@pytest.mark.parametrize(
    ("content", "cause"), [(BINARY, "binary"), ("云计算\n".encode(), "language")], ids=["binary", "list"]
)
def test_an_unusable_term_file_is_refused(client, bank, content, cause):
    response = client.post("/banks/it/import/", {"file": Upload("terms.txt", content)}, follow=True)
    assert cause in response.text
    assert 'value="import"' not in response.text
    assert not bank.concepts.exists()


def test_there_is_no_extraction_without_documents(client, bank):
    response = client.post("/banks/it/extract/", {"language": "zh", "method": "position"})
    assert response.status_code == 400
    assert "No documents to read" in response.text
    assert not bank.runs.exists()


def test_a_cancelled_extraction_leaves_no_queue(client, run_jobs):
    client.post("/banks/it/documents/", {"uploads": Upload("red.txt", SPANISH), "language": "es"})
    run = client.post("/banks/it/extract/", {"language": "es", "method": "keyness"}).url
    assert "Waiting for a worker" in client.get(run, headers={"hx-request": "true"}).text
    assert "was cancelled" in client.post(run, follow=True).text
    run_jobs()
    assert "Nothing to review yet" in client.get("/banks/it/review/").text


def test_markup_in_a_term_stays_text(client, bank, editor):
    data = b"en,es\n<b>bold</b> type,negrita\n"
    assert "<b>" not in client.post("/banks/it/import/", {"file": Upload("a.csv", data)}, follow=True).text
    import_file(bank=bank, user=editor, name="a.csv", data=data)
    page = client.get("/banks/it/terms/", {"q": "<b>"}).text
    assert "&lt;b&gt;bold&lt;/b&gt; type" in page
    assert "<b>" not in page


def test_malformed_review_requests_are_refused(client, extracted):
    for path, fields, status in [
        ("zh/decide/", {"id": "no such key", "verdict": "accepted"}, 404),
        ("zh/decide/", {"id": "数据", "verdict": "maybe"}, 400),
        ("zh/decide/", {}, 400),
        ("xx/decide/", {"id": "数据", "verdict": "accepted"}, 400),
        ("zh/rows/", {"skip": "[[1]]", "at_least": 0}, 400),
        ("fr/rows/", {"at_least": 0}, 404),
        ("undo/", {"change_set": "last"}, 400),
        ("undo/", {"change_set": 10**30}, 404),
    ]:
        response = client.post(f"/banks/it/review/{path}", fields, headers=JSON)
        assert (response.status_code, bool(response.json()["error"])) == (status, True), (path, fields)
    assert not extracted.decisions.exists()


@pytest.mark.parametrize(
    ("path", "status", "text"),
    [
        ("/nowhere/", 404, "nothing at this address"),
        ("/banks/none/", 404, "no bank named"),
        ("/banks/it/components/?language=xx", 400, "xx"),
        ("/banks/it/segment/?document=first", 400, "whole number"),
        ("/banks/it/terms/?page=last&q=%00", 200, "No terms yet"),
    ],
)
def test_a_mistyped_address_gets_a_page_that_explains(client, path, status, text):
    response = client.get(path)
    assert response.status_code == status
    assert text in response.text


def test_an_expired_form_says_so():
    response = Client(enforce_csrf_checks=True).post("/signin/")
    assert response.status_code == 403
    assert "has expired" in response.text
