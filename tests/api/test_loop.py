import pytest


def counts(api, language):
    found = api.results("components/", language=language, limit=1000)
    return {item["text"]: (item["first"], item["middle"], item["last"]) for item in found}


def queue(api, language):
    return api.results("candidates/", language=language, limit=1000)


def units(api, language, text):
    return [
        unit["text"] for unit in api.post("segment/", {"language": language, "text": text}).json()["units"]
    ]


@pytest.mark.parametrize(
    ("language", "term", "first"),
    [("zh", "容器镜像", "容器"), ("es", "malla de servicios", "malla"), ("en", "service mesh", "service")],
)
def test_accepting_changes_counts_segmentation_and_queue_and_undo_restores_them(
    api, extract, run_jobs, language, term, first
):
    job = api.get(f"jobs/{extract(language)['job']['id']}/").json()
    assert (job["status"], job["progress"]) == ("done", 1)
    before = counts(api, language), units(api, language, term), queue(api, language)
    key = next(item["key"] for item in before[2] if item["term"] == term)

    outcome = api.decide(language, {"verdict": "accepted", "key": key}).json()
    assert api.get("candidates/", {"language": language}).json()["reranking"]
    assert key not in [item["key"] for item in queue(api, language)]
    run_jobs()
    assert not api.get("candidates/", {"language": language}).json()["reranking"]
    assert counts(api, language)[first][0] == before[0].get(first, (0,))[0] + 1
    assert units(api, language, term) == [term] != before[1]
    assert api.get(f"concepts/{outcome['decisions'][0]['concept']}/").json()["draft"]

    undone = api.post(f"changesets/{outcome['changeset']}/undo/").json()
    run_jobs()
    assert (counts(api, language), units(api, language, term), queue(api, language)) == before
    assert [item["undone_by"] for item in api.results("changesets/")] == [None, undone["id"], None]


def test_contexts_point_into_the_documents(api, extract):
    extract("es")
    best = queue(api, "es")[0]
    evidence = api.get("candidates/evidence/", {"language": "es", "key": best["key"], "limit": 2}).json()
    assert evidence["candidate"] == best
    assert len(evidence["contexts"]) == 2
    for context in evidence["contexts"]:
        text = api.get(f"documents/{context['document']}/").json()["text"]
        assert text[context["start"] : context["end"]] == context["match"]


def test_a_rejected_term_stays_out_of_later_runs(api, extract, run_jobs):
    extract("en")
    key = queue(api, "en")[0]["key"]
    api.decide("en", {"verdict": "rejected", "key": key, "reason": "general"})
    api.post("runs/", {"language": "en", "method": "position"})
    run_jobs()
    assert [run["job"]["status"] for run in api.results("runs/")] == ["done", "done"]
    assert key not in [item["key"] for item in queue(api, "en")]
    assert [item["key"] for item in api.results("decisions/", verdict="rejected")] == [key]
    assert api.results("decisions/", verdict="accepted") == []


def test_pages_of_the_queue_join_up(api, extract):
    extract("zh")
    first = api.get("candidates/", {"language": "zh-CN", "limit": 3}).json()
    second = api.get(first["next"].removeprefix("http://testserver")).json()
    assert first["results"] + second["results"] == queue(api, "zh")[:6]


def test_a_cancelled_run_gives_no_queue(api, run_jobs):
    api.upload("documents/", {"a.txt": b"The load balancer is in the data centre."}, language="en")
    started = api.post("runs/", {"language": "en"})
    assert started.status_code == 202
    assert api.post(f"jobs/{started.json()['job']['id']}/cancel/").json()["status"] == "cancelled"
    run_jobs()
    assert api.get("candidates/", {"language": "en"}).status_code == 404


def test_a_new_bank_belongs_to_its_creator(api):
    assert api.post("/api/banks/", {"slug": "maps", "name": "地理信息"}).status_code == 201
    assert {bank["slug"]: bank["role"] for bank in api.results("/api/banks/")} == {
        "it": "editor",
        "maps": "admin",
    }
    assert api.post("/api/banks/", {"slug": "maps"}).status_code == 409


def test_a_dry_run_reports_and_saves_nothing(api):
    terms = {"terms.txt": "虚拟机\n容器\n".encode()}
    report = api.upload("imports/", terms, language="zh-CN", dry_run=True).json()
    assert (report["new"], report["changeset"]) == (2, None)
    assert api.get("stats/").json() == {"concepts": 0, "terms": {}}
    api.upload("imports/", terms, language="zh-CN")
    assert api.get("stats/").json() == {"concepts": 2, "terms": {"zh-CN": 2}}


def test_an_edit_keeps_what_it_does_not_touch_and_a_stale_one_is_refused(api):
    api.upload("imports/", {"a.csv": "es,definición,revisor\nnube,Red de recursos.,comité\n".encode()})
    [concept] = api.results("concepts/")
    assert concept["entry"]["extra"] == [{"name": "revisor", "value": "comité"}]
    concept["entry"]["sections"][0]["terms"][0]["text"] = "nube pública"
    saved = api.put(f"concepts/{concept['id']}/", concept).json()
    assert saved["entry"] == concept["entry"]
    assert [term["concept"] for term in api.results("terms/", q="PÚBLICA")] == [concept["id"]]
    assert api.put(f"concepts/{concept['id']}/", concept).status_code == 409


def test_a_relation_must_lead_to_an_entry_of_the_bank(api):
    def create(*targets):
        relations = [{"type": "related", "target": target} for target in targets]
        entry = {"sections": [{"language": "es", "terms": [{"text": "nube"}]}], "relations": relations}
        return api.post("concepts/", {"entry": entry})

    assert create(create().json()["id"]).status_code == 201
    assert create("00000000-0000-0000-0000-000000000001").status_code == 400
