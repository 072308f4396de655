import random

import pytest

from termbank.demo.loading import SAMPLES

FILLER = "The servers of the cluster keep a copy of each record, and the operators watch the network. "


@pytest.fixture
def year(client_of, bank, admin, run_jobs):
    """A function that opens a cycle with these texts, and returns its agenda by term."""
    api = client_of(admin)

    def year(name, texts, language="en"):
        assert api.post("cycles/", {"name": name}).status_code == 201
        files = {f"{number}.txt": text.encode() for number, text in enumerate(texts)}
        api.upload("documents/", files, language=language)
        api.post("runs/", {"language": language})
        run_jobs()
        return agenda(api, language)

    return year


def agenda(api, language="en"):
    return {item["term"]: item for item in api.results("agenda/", language=language)}


def documents(count, *terms, length=6):
    sentences = "".join(f"We rely on the {term}. The {term} is cheap. " for term in terms)
    return [f"Report {number} on {terms}. {FILLER * length}{sentences}" for number in range(count)]


def entry(api, *terms):
    listed = [{"text": text, "acceptability": status} for text, status in terms]
    return api.post("concepts/", {"entry": {"sections": [{"language": "en", "terms": listed}]}}).json()["id"]


def test_each_kind_of_change_is_found_and_can_be_acted_on(api, year):
    tape = entry(api, ("tape library", "preferred"))
    monitor = entry(api, ("machine monitor", "preferred"), ("hypervisor", "admitted"))
    assert (
        year("2026", [*documents(8, "tape library", "machine monitor"), *documents(1, "sidecar proxy")]) == {}
    )
    for term in ("sidecar proxy", "operator"):
        api.decide("en", {"term": term, "verdict": "rejected", "reason": "off-topic"})

    found = year("2027", documents(12, "service mesh", "sidecar proxy", "hypervisor"))
    kinds = {term: item["kind"] for term, item in found.items()}
    expected = {
        "service mesh": "new",
        "sidecar proxy": "returning",
        "tape library": "fading",
        "hypervisor": "overtaking",
    }
    assert expected.items() <= kinds.items()
    assert not {"machine monitor", "operator", "operators", "cluster"} & set(found)
    assert [point["occurrences"] for point in found["tape library"]["trend"]] == [24, 0]
    assert found["tape library"]["contexts"][0]["match"] == "tape library"
    assert (
        found["sidecar proxy"]["rejection"].items() >= {"username": "editor", "reason": "off-topic"}.items()
    )

    for term in expected:
        item = found[term]
        body = {
            "language": "en",
            "action": item["actions"][0],
            "key": item["key"],
            "concept": item["concept"],
        }
        assert api.post("agenda/", body).status_code == 204
    assert not set(expected) & set(agenda(api))
    assert api.get(f"concepts/{tape}/").json()["entry"]["life"] == "retired"
    terms = api.get(f"concepts/{monitor}/").json()["entry"]["sections"][0]["terms"]
    assert [term["acceptability"] for term in terms] == ["admitted", "preferred"]
    assert {item["term"] for item in api.results("decisions/", verdict="accepted")} == {
        "service mesh",
        "sidecar proxy",
    }


@pytest.mark.parametrize("share", [2, 5])
def test_random_parts_of_one_corpus_give_a_nearly_empty_agenda(year, share):
    paths = sorted((SAMPLES / "texts" / "zh").iterdir())
    paragraphs = [line for path in paths for line in path.read_text("utf-8").splitlines() if len(line) > 30]
    random.Random(share).shuffle(paragraphs)
    year("2026", paragraphs[: len(paragraphs) // share], "zh")
    assert len(year("2027", paragraphs[len(paragraphs) // share :], "zh")) <= 2


def test_random_halves_of_a_textbook_give_a_nearly_empty_agenda(api, year, shared):
    gold = shared / "gold" / "zh-ml"
    api.upload("imports/", {"bank.txt": (gold / "bank.txt").read_bytes()}, language="zh")
    texts = [path.read_text("utf-8") for path in sorted((gold / "texts").iterdir())]
    random.Random(3).shuffle(texts)
    year("2026", texts[::2], "zh")
    assert len(year("2027", texts[1::2], "zh")) <= 3


def test_only_an_admin_opens_a_cycle_and_a_name_is_used_once(api, client_of, admin):
    assert api.post("cycles/", {"name": "2027"}).status_code == 403
    statuses = [client_of(admin).post("cycles/", {"name": "2027"}).status_code for _ in range(2)]
    assert statuses == [201, 409]
    assert client_of(admin).put("cycles/", {"name": "2026"}).json()["name"] == "2026"
