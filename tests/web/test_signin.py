import pytest
from django.urls import reverse

from termbank.accounts.credentials import signin_token

JSON = {"accept": "application/json"}


def test_a_script_is_told_when_its_user_is_signed_out(client, bank):
    response = client.post("/banks/it/review/zh/decide/", headers=JSON)
    assert response.status_code == 401
    assert "signed out" in response.json()["error"]["message"]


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
