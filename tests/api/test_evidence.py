import pytest


def terms(api, **filter):
    return [item["term"] for item in api.results("candidates/", language="es", **filter)]


def test_evidence_defines_relates_and_works_out_the_score(api, extract):
    extract("es")
    key = api.results("candidates/", language="es", text="nube privada virtual")[0]["key"]
    evidence = api.get("candidates/evidence/", {"language": "es", "key": key}).json()
    assert evidence["definitions"][0]["after"].startswith(" (VPC) es una red virtual")
    assert "nube" in [item["term"] for item in evidence["shorter"]]
    assert "nube privada" in [item["text"] for item in evidence["similar"]]
    first, middle, last = evidence["factors"]
    assert first["raw"] == pytest.approx(
        (0.8 * first["first"] + 0.1 * first["middle"] + 0.1 * first["last"]) / first["occurrences"]
    )
    weight = (first["smoothed"] * middle["smoothed"] * last["smoothed"]) ** (1 / 3)
    assert evidence["confidence"] * weight == pytest.approx(evidence["candidate"]["position"])


def test_the_queue_is_filtered(api, extract):
    extract("es")
    assert "replicación asíncrona" in terms(api, text="REPLICACION asin")
    assert all("nodo" in term.lower() for term in terms(api, component="nodos"))
    assert {len(term.split()) for term in terms(api, min_words=3, max_words=3)} == {3}
    frequent = api.results("candidates/", language="es", min_frequency=5, max_frequency=6)
    assert {item["frequency"] for item in frequent} == {5, 6}
    document = api.results("documents/")[0]
    text = api.get(f"documents/{document['id']}/").json()["text"]
    for item in api.results("candidates/", language="es", document=document["id"]):
        assert any(spelling in text for spelling in [item["term"], *item["variants"]])
    assert terms(api, document=0) == terms(api, component="zzz") == []
    api.decide("es", {"term": "hipervisor", "verdict": "deferred"})
    assert terms(api, status="deferred") == ["hipervisor"]


def test_a_topic_holds_still_while_it_is_reviewed(api, extract, run_jobs):
    extract("es")
    topics = api.results("topics/", language="es", count=5)
    assert (len(topics), sum(len(topic["terms"]) for topic in topics)) == (5, 270)
    topic = topics[-1]
    assert topic["name"] in topic["terms"]
    api.decide("es", {"term": topic["terms"][0], "verdict": "rejected"})
    run_jobs()
    assert set(terms(api, topic=topic["id"])) == set(topic["terms"][1:])
    assert api.get("candidates/", {"language": "es", "topic": "../x"}).status_code == 404
