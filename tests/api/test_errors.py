import json
from unittest.mock import Mock

import pytest


def error_of(response, status):
    assert response.status_code == status, response.content
    [(name, error)] = response.json().items()
    assert (name, set(error)) == ("error", {"code", "message", "fields"})
    return error


def entry(**section):
    return {"entry": {"sections": [{"language": "en", "terms": [{"text": "cloud"}], **section}]}}


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("GET", "/api/banks/none/", "", 404, "none"),
        ("GET", "/api/banks", "", 404, "slash"),
        ("POST", "/api/nothing/", "", 404, "no such address"),
        ("DELETE", "stats/", "", 405, "DELETE"),
        ("POST", "/api/docs/", "", 405, "POST"),
        ("POST", "/api/schema/", "", 405, "POST"),
        ("GET", "candidates/", "", 400, "language"),
        ("GET", "candidates/?language=zh", "", 404, "Nothing has been extracted"),
        ("GET", "components/?language=klingon", "", 400, "klingon"),
        ("GET", "terms/?q=%00", "", 400, "Null"),
        ("GET", f"jobs/{10**30}/", "", 404, "job"),
        ("POST", "/api/banks/", {"slug": "a b"}, 400, "slug"),
        ("POST", "runs/", "{", 400, "JSON"),
        ("POST", "runs/", "[]", 400, "dictionary"),
        ("POST", "runs/", "null", 400, "No data"),
        pytest.param("POST", "runs/", "[" * 100_000, 400, "nested", id="deep"),
        ("POST", "runs/", {"language": "es"}, 400, "empty"),
        ("POST", "runs/", {"language": "es", "method": "guess"}, 400, "guess"),
        ("POST", "imports/", {"file": "x"}, 415, "media type"),
        ("POST", "segment/", {"language": "en", "text": "a" * 100_001}, 400, "100000"),
        ("POST", "segment/", {"language": "en", "text": "a" * 3_000_000}, 413, "larger"),
        ("POST", "segment/", {"language": "en", "text": "\ud800"}, 400, "half a character"),
        ("POST", "decisions/", {"language": "en", "choices": [{"verdict": "accepted"}]}, 400, "empty"),
        ("POST", "concepts/", entry(terms=[]), 400, "at least one term"),
        ("POST", "concepts/", entry(definition="x"), 400, "entry.sections.0.definition"),
        ("POST", "concepts/", entry(extra=[{"name": "\ud800"}]), 400, "half a character"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(api, method, path, body, status, cause):
    data = body if isinstance(body, str) else json.dumps(body)
    assert cause in error_of(api.generic(method, path, data, "application/json"), status)["message"]
    assert api.results("changesets/") == api.results("runs/") == []


@pytest.mark.parametrize(
    ("data", "language", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "en", "binary"),
        ("云计算是通过网络按需使用共享计算资源的模式。".encode() * 20, "es", "Chinese"),
        (b"The cloud.", "xx-nonsense-1", "xx-nonsense-1"),
        (b"", "en", "a.txt"),
    ],
    ids=["binary", "another language", "unknown language", "empty"],
)
def test_an_unusable_document_is_refused(api, data, language, cause):
    assert cause in error_of(api.upload("documents/", {"a.txt": data}, language=language), 400)["message"]
    assert api.results("documents/") == []


def test_one_bad_choice_stops_the_whole_request(api):
    response = api.decide("en", {"verdict": "accepted", "term": "cloud"}, {"verdict": "maybe", "term": "fog"})
    assert list(error_of(response, 400)["fields"]) == ["choices.1.verdict"]
    assert api.results("decisions/") == []


def test_a_repeat_is_harmless_and_a_second_opinion_is_a_conflict(api, client_of, approver):
    choice = {"verdict": "accepted", "term": "cloud"}
    assert api.decide("en", choice).json() == api.decide("en", choice).json()
    error = error_of(client_of(approver).decide("en", {**choice, "verdict": "rejected"}), 409)
    assert error["code"] == "conflict"
    assert "editor" in error["message"]


@pytest.mark.parametrize(
    "place",
    [
        "termbank.api.banks.stats",
        "rest_framework.renderers.JSONRenderer.render",
        "termbank.web.interface.InterfaceLanguage.process_request",
    ],
)
def test_a_fault_of_ours_has_the_same_shape_and_gives_nothing_away(api, monkeypatch, place):
    monkeypatch.setattr(place, Mock(side_effect=RuntimeError("private")))
    api.raise_request_exception = False
    error = error_of(api.get("stats/", headers={"Accept": "text/html"}), 500)
    assert error["code"] == "internal_server_error"
    assert "private" not in error["message"]


def test_an_unknown_host_has_the_same_shape(api):
    assert error_of(api.get("stats/", headers={"Host": "other.invalid"}), 400)["code"] == "bad_request"


def test_a_missing_token_has_the_same_shape(client_of):
    response = client_of().get("/api/banks/")
    assert error_of(response, 401)["code"] == "unauthorized"
    assert response["WWW-Authenticate"] == "Bearer"
