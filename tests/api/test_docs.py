import re

from django.core.management import call_command


def test_the_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")
    assert "/api/banks/{slug}/decisions/" in (tmp_path / "schema.yml").read_text()


def test_the_reference_loads_only_from_this_server(client, db):
    page = client.get("/api/docs/")
    assert "unsafe" not in page["Content-Security-Policy"]
    assert "img-src 'self' data:" in page["Content-Security-Policy"]
    addresses = re.findall(r'(?:src|href|data-schema)="(.*?)"', page.text)
    assert all(address.startswith("/") for address in addresses)
    assert {client.head(address).status_code for address in addresses} == {200}


def test_the_examples_in_the_schema_work(api, extract):
    extract("en")
    tried = {}
    for path, operations in api.get("/api/schema/").json()["paths"].items():
        bodies = operations.get("post", {}).get("requestBody", {}).get("content", {})
        for example in bodies.get("application/json", {}).get("examples", {}).values():
            tried[path] = api.post(path.format(slug="it"), example["value"]).status_code
    assert set(tried.values()) == {200, 201}, tried
