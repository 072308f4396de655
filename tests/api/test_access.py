"""Every operation in the schema, so that a new one is checked without being listed here."""

import pytest

from termbank.accounts.services import create_bank
from termbank.editions.services import publish
from termbank.exchange.services import import_file

ENTRY = {"entry": {"sections": [{"language": "en", "terms": [{"text": "cloud"}]}]}}


@pytest.fixture
def operations(api, bank, admin):
    """(method, path) for everything inside the test bank, with ids that exist."""
    discussed, concept = (api.post("concepts/", ENTRY).json() for _ in range(2))
    upload = api.upload("documents/", {"a.txt": b"The cloud is a pool of servers."}, language="en").json()
    import_file(bank=bank, user=admin, name="terms.txt", data=b"server", languages=["en"])
    publish(bank=bank, user=admin, name="first")
    api.post("concepts/", ENTRY)
    ids = {
        "concepts": concept["id"],
        "comments": api.post(f"concepts/{discussed['id']}/comments/", {"text": "Seen"}).json()["id"],
        "members": bank.memberships.first().pk,
        "documents": upload["added"][0]["id"],
        "jobs": api.post("runs/", {"language": "en"}).json()["job"]["id"],
        "changesets": api.results("changesets/")[0]["id"],
    }
    found = [
        (
            method.upper(),
            path.format(
                slug="it", edition="first", token_id=1, id=ids[path.split("/")[4]] if "{id}" in path else ""
            ),
        )
        for path, methods in api.get("/api/schema/").json()["paths"].items()
        for method in methods
        if "{slug}" in path
    ]
    assert len(found) > 20
    return found


def for_admins(method, path):
    if "/editions/" in path or "/approval/" in path or path.endswith("/cycles/"):
        return method != "GET"
    return ("/members/" in path or "/invitations/" in path) and (method, path[-9:]) != ("GET", "/members/")


def statuses(client, operations):
    return {(method, path): client.generic(method, path).status_code for method, path in operations}


def test_everything_needs_a_token_and_a_session_is_not_one(client_of, operations, admin):
    client = client_of()
    client.force_login(admin)
    everything = [*operations, ("GET", "/api/banks/"), ("POST", "/api/banks/")]
    assert set(statuses(client, everything).values()) == {401}


def test_to_an_outsider_the_bank_does_not_exist(client_of, operations, outsider):
    client = client_of(outsider)
    assert set(statuses(client, operations).values()) == {404}
    assert client.results("/api/banks/") == []


def test_a_reader_reads_and_cannot_write(client_of, operations, reader):
    for (method, path), status in statuses(client_of(reader), operations).items():
        reads = method == "GET" or path.endswith(("/segment/", "/check/"))
        assert status in ((200, 400) if reads and not for_admins(method, path) else (403,)), (method, path)


def test_an_editor_is_refused_only_the_managing_of_members(api, operations):
    assert set(statuses(api, [item for item in operations if for_admins(*item)]).values()) == {403}
    operations = [item for item in operations if not for_admins(*item)]
    destructive_last = sorted(operations, key=lambda item: item[0] == "DELETE" or "undo" in item[1])
    assert set(statuses(api, destructive_last).values()) == {200, 204, 400}


def test_ids_of_another_bank_are_not_found(client_of, operations, outsider):
    create_bank(user=outsider, slug="other")
    client = client_of(outsider)
    with_ids = [(method, path) for method, path in operations if any(map(str.isdigit, path))]
    assert len(with_ids) >= 6
    for method, path in with_ids:
        response = getattr(client, method.lower())(
            path.replace("/it/", "/other/"), {**ENTRY, "revision": 1} if method == "PUT" else None
        )
        assert response.status_code == 404, (method, path)


def test_only_its_owner_can_revoke_a_token_and_then_it_stops_working(api, client_of, admin):
    [token] = api.results("/api/tokens/")
    assert client_of(admin).delete(f"/api/tokens/{token['id']}/").status_code == 404
    assert api.delete(f"/api/tokens/{token['id']}/").status_code == 204
    assert api.get("stats/").status_code == 401
