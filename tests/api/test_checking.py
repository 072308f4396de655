"""Checking a draft."""

import pytest


@pytest.fixture
def enter(api):
    def enter(language, preferred, successor=None, **others):
        terms = [{"text": text, "acceptability": status} for status, text in others.items()]
        terms.append({"text": preferred, "acceptability": "preferred"})
        entry = {"sections": [{"language": language, "terms": terms}]}
        if successor:
            entry |= {"life": "superseded", "relations": [{"type": "superseded_by", "target": successor}]}
        response = api.post("concepts/", {"entry": entry})
        assert response.status_code == 201, response.json()
        return response.json()["id"]

    return enter


def advice(client, language, text):
    result = client.post("check/", {"language": language, "text": text}).json()
    assert all(result["text"][item["start"] : item["end"]] == item["found"] for item in result["findings"])
    return [(item["found"], item["kind"], item["use"]) for item in result["findings"]]


def test_a_reader_is_told_what_to_use_for_inflected_terms(enter, client_of, reader):
    enter("es", "red privada", deprecated="red cerrada", admitted="red interna")
    enter("es", "red interna virtual")
    text = "Las Redes cerradas y las redes internas no son redes internas virtuales ni redes privadas."
    assert advice(client_of(reader), "es", text) == [
        ("Redes cerradas", "deprecated", "red privada"),
        ("redes internas", "admitted", "red privada"),
    ]


def test_chinese_inside_a_longer_term_is_no_finding(enter, api, bank, home):
    enter("zh-CN", "计算机", deprecated="电脑")
    enter("zh-CN", "平板电脑")
    assert advice(api, "zh", "平板电脑可以连接电脑使用。") == [("电脑", "deprecated", "计算机")]
    assert not bank.documents.exists()
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_superseded_term_leads_to_the_last_successor(enter, api):
    last = enter("en", "cloud service")
    enter("en", "time sharing", enter("en", "grid service", last))
    result = api.upload("check/", {"a.md": b"# Scope\n\nIt covers time sharing."}, language="en").json()
    [found] = result["findings"]
    assert (found["use"], found["concept"], found["paragraph"]) == ("cloud service", last, 2)
    assert result["counts"] == {"deprecated": 0, "superseded": 1, "admitted": 0}


def test_spelling_decides_and_another_concepts_preferred_term_passes(enter, api):
    enter("en", "email", deprecated="e-mail")
    enter("en", "website", deprecated="web site")
    enter("en", "primary", deprecated="master")
    enter("en", "master")
    assert advice(api, "en", "Emails and e-mails reach the master of the websites and web sites.") == [
        ("e-mails", "deprecated", "email"),
        ("web sites", "deprecated", "website"),
    ]


def test_a_term_without_a_status_gives_way_only_to_a_preferred_one(enter, api):
    enter("en", "directory", **{"": "folder"})
    terms = [{"text": "disk"}, {"text": "drive"}]
    api.post("concepts/", {"entry": {"sections": [{"language": "en", "terms": terms}]}})
    assert advice(api, "en", "The folders are on a disk or drive.") == [("folders", "admitted", "directory")]


def test_what_cannot_be_checked_is_refused_and_does_not_pass(enter, api):
    enter("en", "email")
    assert "either" in api.post("check/", {"language": "en", "text": " "}).json()["error"]["message"]
    assert "no terms" in api.post("check/", {"language": "es", "text": "La red"}).json()["error"]["message"]
    assert api.upload("check/", {"a.pdf": b"%PDF-broken"}, language="en").status_code == 400
