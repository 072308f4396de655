"""Corrections, synonyms, bulk steps and reversals."""

import random

import pytest

from termbank.corpus.texts import text_of
from termbank.review.caches import knowledge_of


@pytest.fixture
def keys(api, extracted):
    return [item["key"] for item in api.results("candidates/", language="zh")]


def accept(api, **choice):
    return api.decide("zh", {"verdict": "accepted", **choice})


def bulk(api, **body):
    return api.post("decisions/bulk/", {"language": "zh", **body})


def reverse(api, decision):
    return api.post("decisions/reverse/", {name: decision[name] for name in ("language", "key", "changeset")})


def contents(bank):
    return dict(bank.concepts.values_list("id", "content"))


def test_only_the_correction_is_learned_and_both_spellings_find_it(api, keys, bank):
    first = accept(api, key=keys[0], term="改正词").json()
    assert accept(api, key=keys[0], term="改正词").json() == first
    assert accept(api, key=keys[0], term="另一个词").status_code == 409
    assert accept(api, key=keys[1], term="改正词").status_code == 409
    knowledge = knowledge_of(bank.runs.get())
    assert (knowledge.accepted, keys[0] in knowledge.terms) == (["改正词"], False)
    assert api.results("decisions/", q="改正") == api.results("decisions/", q=keys[0]) == first["decisions"]


def test_an_entry_is_drafted_whole_and_undone_whole(api, keys, bank):
    before, document = contents(bank), bank.documents.first()
    span = {"document": document.pk, "start": 0, "end": 4}
    made = accept(api, key=keys[0], definition=span, equivalent="fog node", abbreviation="FN").json()
    entry = bank.concepts.get(pk=made["decisions"][0]["concept"]).entry
    assert [term.text for _, term in entry.terms()][1:] == ["FN", "fog node"]
    (definition,) = entry.sections[0].definitions
    assert definition.text == text_of(document).text[:4].strip()
    assert definition.source == f"{document.name}, paragraph 1"
    api.post(f"changesets/{made['changeset']}/undo/")
    assert contents(bank) == before


def test_a_choice_that_cannot_be_met_saves_nothing(api, keys, bank):
    document = bank.documents.first().pk
    for choice, status in [
        ({"definition": {"document": document, "start": 5, "end": 10**9}}, 400),
        ({"definition": {"document": 10**30, "start": 0, "end": 4}}, 404),
        ({"concept": "0" * 32}, 404),
        ({"relationship": "synonym"}, 400),
        ({"verdict": "rejected", "term": "改正词"}, 400),
        ({"verdict": "deferred", "equivalent": "fog"}, 400),
    ]:
        assert accept(api, key=keys[0], **choice).status_code == status, choice
    assert not bank.decisions.exists()


def test_a_bulk_step_skips_what_was_decided_and_is_safe_to_repeat(api, keys, client_of, approver):
    accept(client_of(approver), key=keys[1])
    outcome = bulk(api, keys=keys[:5], verdict="rejected", reason="general").json()
    assert (outcome["decided"], [item["key"] for item in outcome["skipped"]]) == (4, [keys[1]])
    assert "approver" in outcome["skipped"][0]["why"]
    assert bulk(api, keys=keys[:5], verdict="rejected", reason="general").json() == outcome
    assert bulk(api, keys=keys[:1], verdict="rejected", reason="general").json()["changeset"] is None
    assert len(api.results("decisions/", user="editor")) == 4


def test_a_filter_is_decided_only_with_its_count(api, keys):
    narrow = {"min_words": 3}
    count = api.get("candidates/", {"language": "zh", **narrow}).json()["count"]
    assert bulk(api, filter=narrow, verdict="rejected").status_code == 400
    assert bulk(api, filter={"words": 3}, count=count, verdict="rejected").status_code == 400
    assert bulk(api, filter=narrow, count=count - 1, verdict="rejected").status_code == 409
    assert bulk(api, filter=narrow, count=count, verdict="rejected").json()["decided"] == count


def test_a_stale_reversal_leaves_the_later_decision(api, keys, client_of, approver):
    (first,) = accept(api, key=keys[0]).json()["decisions"]
    assert reverse(api, first).json()["undoes"] == first["changeset"]
    accept(client_of(approver), key=keys[0])
    assert reverse(api, first).status_code == 409
    assert [item["user"] for item in api.results("decisions/")] == ["approver"]


@pytest.mark.parametrize("seed", range(3))
def test_reversing_some_and_undoing_the_rest_in_any_order_restores_the_bank(api, keys, bank, seed):
    chance, before = random.Random(seed), contents(bank)
    concept = str(bank.concepts.first().pk)
    joined = [{"verdict": "accepted", "key": key, "concept": concept} for key in keys[:2]]
    steps = [
        api.decide("zh", *joined),
        accept(api, key=keys[2], concept=concept, relationship="abbreviation", equivalent="fog node"),
        bulk(api, keys=keys[3:7], verdict="accepted"),
        bulk(api, keys=keys[7:10], verdict="rejected"),
    ]
    for decision in chance.sample(api.results("decisions/"), 5):
        assert reverse(api, decision).status_code == 200
        assert not bank.terms.filter(key=decision["key"]).exists()
    standing = {item["changeset"] for item in api.results("decisions/")}
    for changeset in (step.json()["changeset"] for step in chance.sample(steps, 4)):
        assert changeset not in standing or api.post(f"changesets/{changeset}/undo/").status_code == 200
    assert (api.results("decisions/"), contents(bank)) == ([], before)
