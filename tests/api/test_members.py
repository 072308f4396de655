"""Managing members, and the limits of an admin's say over an account."""

from datetime import timedelta

import pytest
from django.utils import timezone

from termbank.accounts.models import PasswordLink, Role, User
from termbank.accounts.services import create_bank, set_member

NEW = {"password": "a fresh long secret", "again": "a fresh long secret"}


@pytest.fixture
def boss(client_of, admin, bank):
    return client_of(admin)


def address(bank, user):
    return f"members/{bank.memberships.get(user=user).pk}/"


def test_an_invitation_works_once_and_survives_a_weak_password(boss, client):
    link = boss.post("invitations/", {"username": "newcomer", "role": "reader"}).json()["link"]
    assert client.post(link, {"password": "123", "again": "123"}).status_code == 400
    assert client.post(link, NEW).url == "/banks/it/"
    assert client.post(link, NEW).url == "/signin/"
    assert boss.post("invitations/", {"username": "newcomer", "role": "reader"}).status_code == 409


def test_a_reset_ends_sessions_and_tokens(boss, bank, editor, api, client):
    client.force_login(editor)
    link = boss.post(address(bank, editor) + "password-link/").json()["link"]
    type(client)().post(link, NEW)
    assert client.get("/banks/it/").status_code == 302
    assert api.get("stats/").status_code == 401


@pytest.mark.parametrize("reach", ["another bank", "the server", "added unasked"])
def test_an_admin_has_no_say_over_an_account_that_reaches_further(boss, bank, outsider, client_of, reach):
    if reach == "added unasked":
        assert boss.post("members/", {"username": "outsider", "role": "reader"}).status_code == 201
        assert boss.put(address(bank, outsider), {"role": "editor"}).json()["role"] == "editor"
    else:
        set_member(bank=bank, user=outsider, role=Role.READER)
    if reach == "another bank":
        create_bank(user=outsider, slug="other")
    User.objects.filter(pk=outsider.pk).update(is_superuser=reach == "the server")
    [token] = client_of(outsider).results("/api/tokens/")
    member = address(bank, outsider)
    assert boss.post(member + "password-link/").status_code == 403
    assert boss.get(member + "tokens/").status_code == 403
    assert boss.delete(f"{member}tokens/{token['id']}/").status_code == 403


@pytest.mark.parametrize("change", ["joins another bank", "expires", "is replaced", "issuer is removed"])
def test_a_link_dies_when_it_is_no_longer_safe(boss, bank, admin, editor, approver, client, change):
    link = boss.post(address(bank, editor) + "password-link/").json()["link"]
    if change == "joins another bank":
        create_bank(user=editor, slug="other")
    elif change == "expires":
        PasswordLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    elif change == "is replaced":
        boss.post(address(bank, editor) + "password-link/")
    else:
        set_member(bank=bank, user=approver, role=Role.ADMIN)
        set_member(bank=bank, user=admin, role=None)
    assert client.post(link, NEW).url == "/signin/"
    assert not User.objects.get(pk=editor.pk).check_password(NEW["password"])


def test_a_bank_keeps_an_admin_who_is_more_than_invited(boss, bank, admin, editor):
    boss.post("invitations/", {"username": "newcomer", "role": "admin"})
    assert boss.delete(address(bank, admin)).status_code == 400
    assert boss.put(address(bank, admin), {"role": "editor"}).status_code == 400
    boss.put(address(bank, editor), {"role": "admin"})
    assert boss.delete(address(bank, admin)).status_code == 204


def test_removal_keeps_the_history(boss, bank, editor, api):
    api.post("concepts/", {"entry": {"sections": [{"language": "en", "terms": [{"text": "cloud"}]}]}})
    assert boss.delete(address(bank, editor)).status_code == 204
    assert api.get("stats/").status_code == 404
    assert [change["user"] for change in boss.results("changesets/")] == ["editor"]


def test_an_admin_revokes_a_members_token(boss, bank, editor, api):
    [token] = boss.results(address(bank, editor) + "tokens/")
    assert boss.delete(f"{address(bank, editor)}tokens/{token['id']}/").status_code == 204
    assert api.get("stats/").status_code == 401


def test_a_token_alone_cannot_secure_the_account_for_its_holder(boss, bank, admin, password):
    assert boss.post("/api/tokens/", {"name": "x", "password": "wrong"}).status_code == 400
    assert boss.post("/api/account/password/", {"current": "wrong", "password": "x" * 12}).status_code == 400
    assert boss.post(address(bank, admin) + "password-link/").status_code == 403
    assert boss.post("/api/tokens/", {"name": "x", "password": password}).json()["secret"].startswith("tb_")
    change = {"current": password, "password": NEW["password"]}
    assert boss.post("/api/account/password/", change).status_code == 204
    assert boss.put("/api/account/", {"language": "es"}).json() == {"username": "admin", "language": "es"}


def test_only_its_owner_can_revoke_a_token_and_then_it_stops_working(api, boss):
    [token] = api.results("/api/tokens/")
    assert boss.delete(f"/api/tokens/{token['id']}/").status_code == 404
    assert api.delete(f"/api/tokens/{token['id']}/").status_code == 204
    assert api.get("stats/").status_code == 401


@pytest.mark.parametrize(
    "name", ["outsider", "ｏｕｔｓｉｄｅｒ", " outsider ", "operator", "ｏperator", "awaited"]
)
def test_an_invitation_never_hands_over_an_account_that_exists(boss, outsider, client_of, name):
    create_bank(user=outsider, slug="other")
    client_of(outsider).post("/api/banks/other/invitations/", {"username": "awaited", "role": "admin"})
    assert boss.post("invitations/", {"username": name, "role": "reader"}).status_code == 409
    assert PasswordLink.objects.get().issuer == outsider


def test_no_detour_gives_an_admin_a_say_over_someone_invited_elsewhere(
    boss, bank, outsider, client_of, client, admin
):
    create_bank(user=outsider, slug="other")
    theirs = client_of(outsider)
    theirs.post("/api/banks/other/invitations/", {"username": "awaited", "role": "admin"})
    member = f"members/{boss.post('members/', {'username': 'awaited', 'role': 'admin'}).json()['id']}/"
    client.force_login(admin)
    assert client.post(f"/banks/it/{member}", {"action": "reset"}).status_code == 403
    boss.put(member, {"role": "reader"})
    assert boss.post(member + "password-link/").status_code == 403
    # With its own bank gone, the account is still only a guest here.
    assert theirs.delete("/api/banks/other/?name=other").status_code == 204
    assert boss.post(member + "password-link/").status_code == 403
