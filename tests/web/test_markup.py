"""Markup that a user wrote, whether stored or just sent, stays text in every page and header."""

import lxml.html
import pytest

from tests.furnishing import MARKUP
from tests.web.calling import variants
from tests.web.routes import API, PAGES

HTMX = {"HX-Request": "true"}


@pytest.fixture
def mark():
    return MARKUP


def html_of(response):
    """A page, or the piece of one that the review screen's scripts put in."""
    kind = response.get("Content-Type", "")
    text = response.text if kind.startswith("text/html") else ""
    text = response.json().get("html", "") if kind == "application/json" else text
    return lxml.html.document_fromstring(f"<!doctype html><p></p>{text}")


def faults_of(response):
    page = html_of(response.shown)
    faults = [f"markup in <{item.tag}>" for item in page.xpath("//*[x-y or @x-y]")]
    faults += ["escaped twice"] * any("&lt;x-y" in text for text in page.xpath("//text() | //@*"))
    headers = [*response.headers.values(), *(cookie.coded_value for cookie in response.cookies.values())]
    return faults + [value for value in headers if "<" in value]


def test_markup_stays_text(callers):
    caller, faults, showing = callers["admin"], [], set()
    for call in PAGES:
        tries = [(call, HTMX), *((call, {"Accept-Language": tag}) for tag in ("en", "zh-hans", "es"))]
        tries += [(variant, {}) for variant in variants(call, caller.ids, [MARKUP], [MARKUP])]
        for sent, headers in tries:
            response = caller(sent, headers, follow=True)
            faults += [f"{sent.method} {sent.path}: {fault}" for fault in faults_of(response)]
            if MARKUP in html_of(response.shown).text_content():
                showing.add(call.path)
    for call in API:
        response = caller(call)
        faults += [f"{call.method} {call.path}: {fault}" for fault in faults_of(response)]
        assert response["X-Content-Type-Options"] == "nosniff"
    assert not faults, "\n".join(faults)
    assert len(showing) > 60


@pytest.mark.parametrize(
    ("path", "field"), [("/", "slug"), ("/banks/it/members/", "username"), ("/banks/it/editions/", "name")]
)
@pytest.mark.parametrize("text", [MARKUP, 'a"; b=c', "a\r\nSet-Cookie: b=c"])
def test_names_that_reach_addresses_and_headers_hold_no_markup(client, bank, admin, path, field, text):
    client.force_login(admin)
    response = client.post(path, {"name": "New", "role": 1, "action": "invite", field: text})
    assert response.status_code == 400
    assert "letters" in str(response.context["form"].errors)
