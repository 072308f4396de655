"""The file that waits between preview and import."""

import os

from django.core.files.uploadedfile import SimpleUploadedFile

from termbank.accounts.services import create_bank
from termbank.worker.tidying import tidy


def upload(client):
    return client.post("/banks/it/import/", {"file": SimpleUploadedFile("a.csv", b"en,es\ncloud,nube\n")}).url


def test_a_held_file_is_for_its_user_and_bank_only(client, editor, admin):
    create_bank(user=editor, slug="own")
    client.force_login(editor)
    address = upload(client)
    assert "nube" in client.get(address).text
    assert client.get(address.replace("/it/", "/own/")).status_code == 404
    client.force_login(admin)
    assert client.get(address).status_code == 404


def test_a_held_file_goes_when_cancelled_or_old(client, editor, home):
    client.force_login(editor)
    client.post(upload(client), {"action": "cancel"})
    assert not list(home.glob("cache/uploads/*"))
    upload(client)
    [folder] = home.glob("cache/uploads/*")
    os.utime(folder, (0, 0))
    tidy()
    assert not folder.exists()
