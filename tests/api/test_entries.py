"""Searching, linking, merging and reverting entries."""

import pytest


@pytest.fixture
def add(api):
    """A function that adds an entry from its terms by language, and gives the concept."""

    def add(terms, **more):
        sections = [
            {"language": tag, "terms": [{"text": text} for text in texts.split("|")], **more}
            for tag, texts in terms.items()
        ]
        response = api.post("concepts/", {"entry": {"sections": sections}})
        assert response.status_code == 201, response.json()
        return response.json()

    return add


def found(api, **query):
    return [item["entry"]["sections"][0]["terms"][0]["text"] for item in api.results("concepts/", **query)]


def get(api, concept):
    return api.get(f"concepts/{concept['id']}/").json()


def put(api, concept, **changes):
    now = get(api, concept)
    return api.put(f"concepts/{now['id']}/", {"revision": now["revision"], "entry": now["entry"] | changes})


def link(api, concept, type, target):
    return put(api, concept, relations=[{"type": type, "target": target["id"]}])


def merge(api, kept, other):
    body = {"revision": get(api, kept)["revision"], "other_revision": get(api, other)["revision"]}
    return api.post(f"concepts/{kept['id']}/merge/", body | {"other": other["id"]})


def test_search_is_tolerant_and_gives_each_concept_once_best_first(api, add):
    add({"zh-CN": "神经网络", "es": "red neuronal|redes neuronales"})
    add({"zh-TW": "網絡", "es": "Red", "en": "LAN"})
    add({"es": "papa"})
    add({"es": "papá"})
    assert found(api, q="网络") == found(api, q="網") == found(api, q="RÉD") == ["網絡", "神经网络"]
    assert found(api, q="ｌａｎ") == ["網絡"]
    assert found(api, q="papá") == ["papá", "papa"]
    assert found(api, q="網", language="zh") == ["神经网络"]
    assert found(api, q="%") == []


def test_a_search_follows_the_script_that_was_typed(api, add):
    add({"zh-CN": "网络接口", "zh-TW": "網路介面"})
    add({"zh-CN": "网络带宽"})
    assert found(api, q="网") == ["网络带宽", "网络接口"]
    assert found(api, q="網") == ["网络接口", "网络带宽"]


def test_chinese_sorts_by_pinyin_and_spanish_puts_its_own_letter_after_n(api, add):
    chinese = ["安全", "重复", "单元", "西安", "先验", "银行", "银河系", "重量"]
    spanish = ["Árbol", "nube", "ñu", "objeto"]
    for tag, texts in (("zh", chinese), ("es", spanish)):
        for text in reversed(texts):
            add({tag: text})
        assert found(api, language=tag) == texts


def test_filters_and_a_bounded_number_of_queries(api, add, django_assert_max_num_queries):
    concepts = [add({"en": f"term {number}"}) for number in range(15)]
    put(api, concepts[3], life="retired")
    assert found(api, life="retired") == ["term 3"]
    assert found(api, approval="approved") == []
    with django_assert_max_num_queries(8):
        assert len(found(api, q="term", life="valid", approval="draft")) == 14


def test_a_link_shows_from_both_ends_and_closes_no_circle(api, add):
    top, middle, low = (add({"en": text}) for text in ("network", "LAN", "WLAN"))
    link(api, low, "broader", middle)
    link(api, middle, "broader", top)
    seen = [(item["type"], item["term"]) for item in api.results(f"concepts/{middle['id']}/relations/")]
    assert seen == [("broader", "network"), ("narrower", "WLAN")]
    assert "circle" in link(api, top, "broader", low).json()["error"]["message"]
    assert link(api, top, "related", top).status_code == 400


def test_a_merge_loses_nothing_and_one_undo_restores_all(api, add):
    kept = add({"es": "red"}, definitions=[{"text": "uno"}])
    other = add({"es": "redes|red", "zh": "网络"}, definitions=[{"text": "dos", "source": "ISO"}])
    child = add({"es": "subred"})
    link(api, child, "broader", other)
    api.post(f"concepts/{other['id']}/comments/", {"text": "Same?"})
    assert [group["concepts"] for group in api.results("duplicates/")] == [[kept["id"], other["id"]]]
    before = [get(api, concept)["entry"] for concept in (kept, other, child)]

    changeset = merge(api, kept, other).json()
    spanish, chinese = get(api, kept)["entry"]["sections"]
    assert [term["text"] for term in spanish["terms"] + chinese["terms"]] == ["red", "redes", "网络"]
    assert [item["text"] for item in spanish["definitions"]] == ["uno", "dos"]
    assert (get(api, other)["entry"]["life"], get(api, other)["merged_into"]) == ("superseded", kept["id"])
    assert get(api, child)["entry"]["relations"][0]["target"] == kept["id"]
    assert [item["text"] for item in api.results(f"concepts/{kept['id']}/comments/")] == ["Same?"]
    assert api.results("duplicates/") == []
    assert merge(api, other, kept).status_code == 400

    assert api.post(f"changesets/{changeset['id']}/undo/").status_code == 200
    assert [get(api, concept)["entry"] for concept in (kept, other, child)] == before
    assert get(api, other)["merged_into"] == ""


def test_undoing_a_creation_waits_for_its_comments_and_links(api, add):
    concept = add({"en": "cloud"})
    undo = f"changesets/{api.results('changesets/')[0]['id']}/undo/"
    comment = api.post(f"concepts/{concept['id']}/comments/", {"text": "Keep"}).json()
    other = add({"en": "fog"})
    link(api, other, "related", concept)
    assert "has comments" in api.post(undo).json()["error"]["message"]
    api.delete(f"comments/{comment['id']}/")
    assert "links to" in api.post(undo).json()["error"]["message"]
    put(api, other, relations=[])
    assert api.post(undo).status_code == 200


@pytest.mark.parametrize(
    ("tag", "old", "new", "marked"),
    [
        ("zh", "一组计算机", "一组服务器", ["计算机", "服务器"]),
        ("es", "una red local", "una red móvil", ["local", "móvil"]),
    ],
)
def test_history_has_redlines_and_reverts(api, add, tag, old, new, marked):
    concept = add({tag: "x"}, definitions=[{"text": old}])
    put(api, concept, sections=[concept["entry"]["sections"][0] | {"definitions": [{"text": new}]}])
    [difference] = api.results(f"concepts/{concept['id']}/revisions/")[0]["differences"]
    assert [piece["text"] for piece in difference["redline"] if piece["kind"] != "same"] == marked
    assert api.post(f"concepts/{concept['id']}/revert/", {"revision": 1, "to": 1}).status_code == 409
    reverted = api.post(f"concepts/{concept['id']}/revert/", {"revision": 2, "to": 1}).json()
    assert (reverted["revision"], reverted["entry"]) == (3, concept["entry"])


@pytest.mark.parametrize(("language", "term"), [("zh", "虚拟机"), ("es", "máquina virtual")])
def test_contexts_and_the_terms_behind_each_count(api, extract, language, term):
    extract(language)
    concept = api.results("concepts/", q=term)[0]
    used = next(item for item in api.results(f"concepts/{concept['id']}/contexts/") if item["term"] == term)
    assert used["frequency"] >= len(used["contexts"]) > 1
    assert all(line["match"].lower().startswith(term[:7]) for line in used["contexts"])
    for component in api.results("components/", language=language):
        for place in ("first", "middle", "last"):
            behind = api.results(
                "components/terms/", language=language, text=component["text"], position=place
            )
            assert len(behind) == component[place]
