"""Approving, returning, the second person, and what an undo may not do."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from termbank.accounts.models import Role
from termbank.accounts.services import set_member


def entry(zh="由节点组成的模型", es="modelo de nodos"):
    sections = [("zh-CN", "神经网络", zh), ("es", "red neuronal", es)]
    return {
        "sections": [
            {"language": tag, "terms": [{"text": term}], "definitions": [{"text": text}]}
            for tag, term, text in sections
        ]
    }


def create(client):
    return client.post("concepts/", {"entry": entry(), "reason": "from the draft"}).json()


def edit(client, concept, **texts):
    body = {"entry": entry(**texts), "revision": concept["revision"]}
    return client.put(f"concepts/{concept['id']}/", body).json()


def decide(client, *concepts, verdict="approve", **body):
    seen = [{"id": concept["id"], "revision": concept["revision"]} for concept in concepts]
    return client.post(f"approval/{verdict}/", body | ({"concepts": seen} if seen else {"all": True}))


def undo(client, changeset=None):
    return client.post(f"changesets/{changeset or client.results('changesets/')[0]['id']}/undo/")


@pytest.fixture
def judge(client_of, approver):
    return client_of(approver)


@pytest.fixture
def boss(client_of, admin, bank):
    return client_of(admin)


def test_an_edit_waits_while_the_approved_version_stands(api, judge, bank):
    concept = create(api)
    [new] = api.results("approval/")
    assert (new["kind"], new["steps"][0]["user"], new["steps"][0]["reason"]) == (
        "new",
        "editor",
        "from the draft",
    )
    assert decide(api, concept).status_code == 403
    assert decide(judge, concept, comment="agreed").json()["changeset"]["reason"] == "agreed"
    assert api.results("approval/") == api.results("concepts/", approval="draft") == []
    approved = bank.concepts.get().approved_content
    edited = edit(api, concept, es="modelo de capas")
    [change] = api.results("approval/")
    assert [(item["before"], item["after"]) for item in change["differences"]] == [
        ("modelo de nodos", "modelo de capas")
    ]
    assert decide(judge, concept).status_code == 409
    assert bank.concepts.get().approved_content == approved
    assert decide(judge, edited).json()["count"] == 1


def test_all_that_waits_leaves_what_the_approver_has_not_seen(api, judge):
    first, _second = create(api), create(api)
    as_of = judge.get("approval/").json()["as_of"]
    unseen = {edit(api, first, es="otro")["id"], create(api)["id"]}
    outcome = decide(judge, as_of=as_of).json()
    assert (outcome["count"], set(outcome["changed"])) == (1, unseen)


def test_a_returned_entry_comes_back_when_resubmitted_or_edited(api, judge):
    concept = create(api)
    assert decide(judge, concept, verdict="return").status_code == 400
    decide(judge, concept, verdict="return", comment="缺少来源")
    assert decide(judge).json()["count"] == 0
    assert api.results("approval/", returned=True)[0]["returned"]["reason"] == "缺少来源"
    api.post(f"concepts/{concept['id']}/resubmit/", {"revision": 1, "comment": "it has none"})
    assert [step["action"] for step in api.results("approval/")[0]["steps"]] == [
        "create",
        "return",
        "resubmit",
    ]
    decide(judge, verdict="return", comment="find one")
    assert api.results("approval/") == []
    edit(api, concept, es="otro")
    assert (len(api.results("approval/")), api.results("approval/", returned=True)) == (1, [])


def test_nobody_approves_their_own_change_by_any_route(api, judge, boss, bank):
    assert judge.put("approval/rules/", {"second_person": True}).status_code == 403
    boss.put("approval/rules/", {"second_person": True})
    shared, _other = edit(api, create(judge), es="otro"), create(api)
    assert decide(judge, shared).status_code == 403
    outcome = decide(judge).json()
    assert (outcome["count"], outcome["own"]) == (1, [shared["id"]])
    boss.upload("imports/", {"terms.txt": "云计算\n".encode()}, language="zh")
    assert [item["needs_second_person"] for item in boss.results("approval/")] == [False, True]
    assert decide(boss).json()["count"] == 1
    withdrawn = undo(boss).json()
    assert undo(boss, withdrawn["id"]).status_code == 403
    assert len(api.results("approval/")) == 2


def test_an_accepted_term_that_was_approved_survives_undo(api, judge, bank):
    step = api.decide("es", {"verdict": "accepted", "term": "red neuronal"}).json()["changeset"]
    decide(judge)
    assert "has been approved" in undo(api, step).json()["error"]["message"]
    assert undo(api).status_code == 403
    assert not bank.concepts.get().is_draft


def test_an_editors_undo_and_revert_only_make_drafts(api, judge, boss, bank, admin, approver):
    concept = create(api)
    step = api.decide("es", {"verdict": "accepted", "term": "RNA", "concept": concept["id"]}).json()[
        "changeset"
    ]
    decide(judge)
    approved = bank.concepts.get().approved_content
    assert undo(api, step).status_code == 200
    api.post(f"concepts/{concept['id']}/revert/", {"revision": 3, "to": 1})
    assert (bank.concepts.get().approved_content, bank.concepts.get().is_draft) == (approved, True)
    boss.upload("imports/", {"terms.txt": "云计算\n".encode()}, language="zh")
    set_member(bank=bank, user=approver, role=Role.ADMIN)
    set_member(bank=bank, user=admin, role=Role.EDITOR)
    assert undo(boss).status_code == 409
    assert undo(judge).status_code == 200


def test_a_changed_definition_flags_the_other_languages(api):
    concept = edit(api, create(api), zh="由层组成的模型")
    assert concept["unchecked"] == ["es"]
    concept = edit(api, concept, zh="由层组成的模型", es="modelo de capas")
    assert concept["unchecked"] == []
    concept = edit(api, concept, zh="由层组成的模型", es="modelo")
    assert concept["unchecked"] == ["zh-CN"]
    undo(api)
    concept = api.get(f"concepts/{concept['id']}/").json()
    assert concept["unchecked"] == []
    concept = edit(api, concept, zh="模型", es="modelo de capas")
    assert len(api.results("readiness/entries/", check="unchecked")) == 1
    body = {"revision": concept["revision"], "language": "es"}
    assert api.post(f"concepts/{concept['id']}/checked/", body).json()["unchecked"] == []


def test_a_longer_page_takes_no_more_queries(api):
    counts = []
    for more in (1, 8):
        for _ in range(more):
            create(api)
        with CaptureQueriesContext(connection) as queries:
            api.results("approval/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_switching_the_rule_is_recorded_and_is_no_step_to_undo(api, boss, client, editor):
    for required in (True, True, False):
        boss.put("approval/rules/", {"second_person": required})
    steps = api.results("changesets/")
    assert [(step["action"], step["user"]) for step in steps] == [("rule_off", "admin"), ("rule_on", "admin")]
    assert undo(boss, steps[0]["id"]).status_code == 400
    client.force_login(editor)
    assert "second person no longer required" in client.get("/banks/it/approval/").text
