def test_candidates_carry_their_reasons_and_what_the_text_gives_in_brackets(api, extract):
    assert extract("zh")["method"] == "learned"
    assert all(candidate["reasons"] for candidate in api.results("candidates/", language="zh", limit=5))
    found = api.get("candidates/evidence/", {"language": "zh", "key": "恢复点目标"}).json()["candidate"]
    assert (found["abbreviation"], found["equivalent"]) == ("RPO", "recovery point objective")
    assert set(found["reasons"][0]) == {"code", "text", "values", "favourable"}


def test_the_queue_sorts_by_a_paper_s_score(api, extract):
    extract("es")
    scores = [row["keyness"] for row in api.results("candidates/", language="es", sort="keyness")]
    assert scores == sorted(scores, reverse=True)
    assert scores != [row["keyness"] for row in api.results("candidates/", language="es")]
    assert api.get("candidates/", {"language": "es", "sort": "luck"}).status_code == 400


def test_the_estimate_follows_the_decisions(api, extract, run_jobs):
    extract("en")

    def after(verdict):
        keys = [row["key"] for row in api.results("candidates/", language="en", limit=30)]
        assert api.decide("en", *({"key": key, **verdict} for key in keys)).status_code == 200
        run_jobs()
        return api.get("candidates/", {"language": "en"}).json()["estimate"]

    assert api.get("candidates/", {"language": "en"}).json()["estimate"] is None
    assert 100 >= after({"verdict": "accepted"}) > after({"verdict": "rejected", "reason": "general"}) >= 0
    assert api.decide("en", {"term": "disk", "verdict": "accepted", "reason": "name"}).status_code == 400


def test_each_upload_is_a_reference_corpus_unless_it_names_one(api):
    def upload(text, **fields):
        files = {"a.txt": f"Le {text} est dans la maison.".encode()}
        return api.upload("documents/", files, language="fr", reference=True, **fields).json()["reference"]

    names = [upload("chat"), upload("chien"), upload("lit", name="Reference 1")]
    assert names == ["Reference 1", "Reference 2", "Reference 1"]
    assert [document["reference"] for document in api.results("documents/")] == names
