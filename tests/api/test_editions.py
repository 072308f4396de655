import hashlib
import json

import pytest

from termbank.cycles.approval import approve
from termbank.editions.models import FrozenEntry
from termbank.editions.services import publish

OPEN = "/api/editions/it/2026/"


def entry(text, language="es", **fields):
    return {"sections": [{"language": language, "terms": [{"text": text}]}], **fields}


def edit(api, concept, content, reason=""):
    revision = api.get(f"concepts/{concept}/").json()["revision"]
    response = api.put(f"concepts/{concept}/", {"entry": content, "revision": revision, "reason": reason})
    assert response.status_code == 200, response.json()


@pytest.fixture
def ids(api, bank, admin, approver):
    """Edition 2026 holds two entries. One links to a draft, and has a later wording that waits."""
    found = {
        "network": api.post("concepts/", {"entry": entry("网络", "zh-CN")}).json()["id"],
        "draft": api.post("concepts/", {"entry": entry("borrador")}).json()["id"],
    }
    links = [{"type": "related", "target": target} for target in found.values()]
    content = entry("máquina", relations=links, extra=[{"name": "responsibility", "value": "editor"}])
    found["machine"] = api.post("concepts/", {"entry": content, "reason": "Asked for"}).json()["id"]
    concepts = bank.concepts.exclude(pk=found["draft"]).values_list("id", "revision")
    approve(bank=bank, user=approver, concepts=dict(concepts), comment="Agreed")
    edit(api, found["machine"], entry("máquina virtual"), "More exact")
    publish(bank=bank, user=admin, name="2026")
    return found


def test_an_edition_holds_only_what_was_approved_and_its_checksum_can_be_checked(api, ids):
    network, machine = sorted(api.results(f"{OPEN}concepts/"), key=lambda item: item["number"])
    assert (network["id"], machine["id"]) == (ids["network"], ids["machine"])
    assert machine["entry"]["sections"][0]["terms"][0]["text"] == "máquina"
    assert machine["entry"]["relations"] == [{"type": "related", "target": ids["network"]}]
    lines = [
        f"{frozen.number} {frozen.concept_id} {json.dumps(frozen.content, sort_keys=True)}\n"
        for frozen in FrozenEntry.objects.order_by("number")
    ]
    assert api.get(OPEN).json()["checksum"] == hashlib.sha256("".join(lines).encode()).hexdigest()


def test_a_comparison_says_what_changed_why_and_on_whose_word(api, ids, bank, admin, approver):
    def changes(new):
        return {item["term"]: item for item in api.results("diff/", old="2026", new=new)}

    waiting = changes("working")["máquina virtual"]
    assert (waiting["kind"], waiting["reasons"], waiting["approvers"]) == ("changed", ["More exact"], [])
    edit(api, ids["network"], entry("网路", "zh-CN"), "A slip")
    api.post(f"changesets/{api.results('changesets/')[0]['id']}/undo/")
    edit(api, ids["network"], entry("网络", "zh-CN", life="retired"), "Out of scope")
    approve(bank=bank, user=approver, comment="Meeting 4")
    publish(bank=bank, user=admin, name="2027")
    approver.delete()
    found = changes("2027")
    assert {term: (item["kind"], item["reasons"], item["approvers"]) for term, item in found.items()} == {
        "borrador": ("added", ["Meeting 4"], ["approver"]),
        "máquina virtual": ("changed", ["More exact", "Meeting 4"], ["approver"]),
        "网络": ("retired", ["Out of scope", "Meeting 4"], ["approver"]),
    }
    term, *others = found["máquina virtual"]["differences"]
    assert term["redline"] == [{"kind": "same", "text": "máquina"}, {"kind": "added", "text": " virtual"}]
    assert [each["before"] for each in others if each["field"] == "related"] == ["网络"]
    assert api.get("diff/", {"old": "2026", "new": "2027", "kind": "retired"}).json()["count"] == 1
    assert api.get("diff/report/", {"old": "2026", "new": "2027", "format": "xlsx"}).content[:2] == b"PK"


@pytest.mark.parametrize("root", ["/api/editions", "/editions"])
def test_a_closed_edition_answers_like_none(client_of, ids, admin, outsider, root):
    def answers(client, place):
        inside = "concepts/" if "api" in root else ""
        paths = (f"{root}/{place}/{rest}" for rest in ("", inside, f"{inside}{ids['machine']}/"))
        responses = [client.get(path, HTTP_ACCEPT="application/json") for path in paths]
        return [(response.status_code, response.content) for response in responses]

    signed_in = client_of(outsider)
    signed_in.force_login(outsider)
    for public in (False, True, False):
        assert client_of(admin).patch("editions/2026/", {"public": public}).json()["public"] == public
        for client in (client_of(), signed_in):
            found = answers(client, "it/2026")
            if public:
                assert {status for status, _ in found} == {200}
                for private in (
                    "borrador",
                    ids["draft"],
                    "virtual",
                    "Asked for",
                    "Agreed",
                    "editor",
                    "approver",
                ):
                    assert all(private.encode() not in content for _, content in found), private
            else:
                assert found == answers(client, "it/1999") == answers(client, "none/2026")


@pytest.mark.parametrize(("query", "found"), [("MAQUINA", "machine"), ("網絡", "network"), ("络", "network")])
def test_an_editions_search_is_tolerant(api, ids, query, found):
    assert [item["id"] for item in api.results(f"{OPEN}concepts/", q=query)] == [ids[found]]
    assert api.results(f"{OPEN}concepts/", q="virtual") == []


@pytest.mark.parametrize(
    ("name", "status"), [("2026", 409), ("Working", 400), ("a/b", 400), ("..", 400), ("2027 年版", 201)]
)
def test_an_editions_name_must_fit_an_address(client_of, ids, admin, name, status):
    assert client_of(admin).post("editions/", {"name": name}).status_code == status
