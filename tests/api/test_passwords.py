"""Wherever a password is asked for, wrong guesses count together."""

import pytest
from axes.models import AccessAttempt

NEW = "a fresh long secret"


@pytest.fixture
def doors(api, client, editor):
    client.force_login(editor)
    change = {"action": "password", "password": NEW, "again": NEW}
    return {
        "token": lambda guess: api.post("/api/tokens/", {"name": "script", "password": guess}),
        "change": lambda guess: api.post("/api/account/password/", {"current": guess, "password": NEW}),
        "page": lambda guess: client.post("/account/", {**change, "current": guess}),
        "sign-in": lambda guess: type(client)().post("/signin/", {"username": "editor", "password": guess}),
    }


@pytest.mark.parametrize("door", ["token", "change", "page"])
def test_ten_wrong_guesses_at_one_door_lock_them_all(doors, door, api, editor, password):
    assert [doors[door]("a wrong guess").status_code for _ in range(10)] == [400] * 9 + [429]
    assert {name: knock(password).status_code for name, knock in doors.items()} == dict.fromkeys(doors, 429)
    assert doors["token"](password).json()["error"]["code"] == "too_many_requests"
    assert len(api.results("/api/tokens/")) == 1
    stored = str(list(AccessAttempt.objects.values()))
    assert "editor" in stored
    assert not any(secret in stored for secret in ("wrong guess", NEW, password))


def test_the_right_password_starts_the_count_again(doors, password):
    guesses = ["wrong"] * 9 + [password] + ["wrong"] * 9
    assert [doors["token"](guess).status_code for guess in guesses] == [400] * 9 + [201] + [400] * 9
