"""Every list of the API comes in pages, and each filter that the schema gives it has an effect."""

import re
from urllib.parse import parse_qsl, urlencode
from uuid import UUID

from drf_spectacular.generators import SchemaGenerator

from tests.web.routes import API

UNLIKELY = {"boolean": [True, False], "integer": [1, 100], "date": ["2999-01-01"], "uuid": [UUID(int=1)]}


def values_for(parameter):
    schema = parameter["schema"]
    if parameter["name"] == "language":
        return ["fr"]
    return schema.get("enum") or UNLIKELY.get(schema.get("format", schema["type"]), ["unheard-of"])


def check_list(caller, call, parameters):
    path, _mark, query = call.path.partition("?")
    needed = {name: value for name, value in parse_qsl(query) if parameters.get(name, {}).get("required")}

    def results(**more):
        asked = urlencode(needed | more, safe="{}")
        return caller(call._replace(path=f"{path}?{asked}")).json().get("results")

    everything, filters = results(), parameters.keys() - {"limit", "offset"}
    assert results(limit=1, offset=1) == everything[1:2], path
    assert filters, path
    for name in filters:
        values = values_for(parameters[name])
        assert any(results(**{name: value}) != everything for value in values), (path, name)


def test_every_list_is_paged_and_filtered(callers):
    lists = 0
    for path, operations in SchemaGenerator().get_schema(public=True)["paths"].items():
        read = operations.get("get")
        answer = read and read["responses"]["200"]["content"].get("application/json", {}).get("schema", {})
        assert not answer or answer.get("type") != "array", path
        if answer and "Paginated" in answer.get("$ref", ""):
            pattern = re.sub(r"\{\w+\}", "[^/]+", path) + r"(\?.*)?"
            call = next(call for call in API if call.method == "GET" and re.fullmatch(pattern, call.path))
            query = {item["name"]: item for item in read["parameters"] if item["in"] == "query"}
            check_list(callers["admin"], call, query)
            lists += 1
    assert lists > 25
