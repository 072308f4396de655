"""Who may open which address."""

import pytest
from django.urls import reverse

from termbank.accounts.credentials import signin_token
from termbank.accounts.services import create_bank
from termbank.web.urls import bank_patterns

JSON = {"accept": "application/json"}
READING = ["home", "terms", "components", "documents", "segment", "run", "review", "review-status"]
WRITING = [
    "members",
    "member",
    "import",
    "import-preview",
    "import-undo",
    "documents",
    "extract",
    "run",
    "review-decide",
    "review-undo",
    "review-bulk",
    "review-reverse",
    "decisions",
]


def address(bank, name):
    pattern = next(pattern for pattern in bank_patterns if pattern.name == name)
    values = {"language": "zh", "run_id": bank.runs.get().pk, "document_id": bank.documents.first().pk}
    values |= dict.fromkeys(("concept_id", "other_id"), bank.concepts.first().pk)
    values["member_id"] = bank.memberships.first().pk
    return reverse(
        name, kwargs={"slug": bank.slug} | {key: values[key] for key in pattern.pattern.converters}
    )


def answers(client, bank):
    """The statuses that every address of the bank gives to the methods it allows."""
    paths = [address(bank, pattern.name) for pattern in bank_patterns]
    return {send(path).status_code for path in paths for send in (client.get, client.post)} - {405}


def test_a_bank_does_not_exist_for_outsiders_or_the_signed_out(client, extracted, outsider):
    assert answers(client, extracted) == {302}
    client.force_login(outsider)
    assert answers(client, extracted) == {404}
    assert extracted.name not in client.get("/").text


def test_a_reader_sees_everything_and_changes_nothing(client, extracted, reader):
    client.force_login(reader)
    assert {name: client.get(address(extracted, name)).status_code for name in READING} == dict.fromkeys(
        READING, 200
    )
    assert {name: client.post(address(extracted, name)).status_code for name in WRITING} == dict.fromkeys(
        WRITING, 403
    )


def test_ids_from_another_bank_lead_nowhere(client, extracted, outsider):
    create_bank(user=outsider, slug="own")
    client.force_login(outsider)
    assert client.get(f"/banks/own/runs/{extracted.runs.get().pk}/").status_code == 404
    assert client.get("/banks/own/segment/", {"document": extracted.documents.first().pk}).status_code == 404
    undo = client.post("/banks/own/review/undo/", {"change_set": extracted.changesets.first().pk})
    assert undo.status_code == 404


def test_a_script_is_told_when_its_user_is_signed_out(client, bank):
    response = client.post("/banks/it/review/zh/decide/", headers=JSON)
    assert response.status_code == 401
    assert "signed out" in response.json()["error"]


def test_a_link_signs_in_once(client, editor):
    link = reverse("signin-link", args=[signin_token(user=editor)])
    assert client.get(link).url == "/banks/it/"
    client.post(reverse("signout"))
    assert "expired or has been used" in client.get(link, follow=True).text
    assert client.get("/banks/it/").status_code == 302


@pytest.mark.parametrize(
    ("target", "reached"), [("/banks/it/", "/banks/it/"), ("https://example.invalid/", "/")]
)
def test_signing_in_returns_only_to_our_own_pages(client, editor, password, target, reached):
    response = client.post(reverse("signin"), {"username": "editor", "password": password, "next": target})
    assert response.url == reached


def test_guessing_locks_one_name_at_one_address_for_a_while(client, editor, reader, password):
    def sign_in(name, guess, address="127.0.0.1"):
        return client.post(
            reverse("signin"), {"username": name, "password": guess}, REMOTE_ADDR=address
        ).status_code

    assert [sign_in("editor", "wrong") for _ in range(10)] == [200] * 9 + [429]
    assert sign_in("editor", password) == 429
    assert sign_in("reader", password) == 302
    client.logout()
    assert sign_in("editor", password, "127.0.0.2") == 302


def test_health_needs_no_account(client, db):
    assert client.get("/health/").json() == {"status": "ok"}
