"""Markup stays text in what the review screen's scripts write."""

import pytest
from playwright.sync_api import expect

from termbank.review.deciding import Choice, decide
from tests.browser.reviewing import settle
from tests.furnishing import MARKUP, furnish

WATCH = """new MutationObserver(() => {
    if (document.querySelector("x-y, [x-y]")) throw new Error("Markup became an element");
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def furnished(transactional_db, admin, editor):
    """Before the worker starts, which could take its jobs."""
    furnish("marked", admin, editor, MARKUP)
    return editor.memberships.get(bank__slug="marked").bank


def test_markup_stays_text(furnished, open_page, admin, editor):
    def shows(selector):
        expect(page.locator(selector).first).to_contain_text(MARKUP)

    page = open_page(editor)
    page.add_init_script(WATCH)
    page.goto("/banks/marked/review/")
    settle(page)
    shows("#evidence .kwic")
    page.locator(".kwic .kwic-source").first.click()
    shows(".passage-text")
    expect(page.locator(".passage a")).to_contain_text(".txt")

    page.keyboard.type("sgrid")
    shows("#concepts li")
    page.keyboard.press("Escape")

    page.keyboard.type("e")
    page.keyboard.insert_text(f" {MARKUP}")
    page.keyboard.type("\n")
    shows(".row[data-state=accepted] .term")
    settle(page)
    page.keyboard.type("u")
    shows("#announcer")
    settle(page)

    key = page.locator(".row[aria-selected=true]").get_attribute("data-id")
    page.keyboard.type("e")
    page.keyboard.insert_text(f" {MARKUP}")
    decide(bank=furnished, user=admin, language="en", choices=[Choice("rejected", key=key)])
    page.keyboard.type("\n")
    shows("#problems")
