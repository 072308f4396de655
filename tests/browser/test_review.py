"""The review screen under an editor's hands."""

import pytest
from playwright.sync_api import expect

from termbank.review.deciding import Choice, decide
from termbank.review.selectors import queue
from tests.browser.reviewing import CURSOR, DECIDE, settle, terms, verdicts


@pytest.fixture
def page(workbench):
    return workbench


def test_fast_keys_land_on_the_rows_they_were_pressed_on(page):
    shown, held = terms(page), []
    page.route(DECIDE, lambda route: held.append(route), times=1)
    page.keyboard.type("arjauraa")
    expect(page.locator("#save-state")).to_have_text("Saving…")
    expect(page.locator(".row .badge:not(:empty)")).to_have_count(5)
    assert verdicts() == []

    held[0].continue_()
    expect(page.locator("#save-state")).to_have_text("All saved")
    expected = {0: "accepted", 1: "rejected", 3: "rejected", 4: "accepted", 5: "accepted"}
    assert verdicts() == [(shown[place], verdict) for place, verdict in expected.items()]
    settle(page)
    assert "3 accepted · 2 rejected" in page.locator("#summary").inner_text()


def test_a_new_ranking_changes_only_what_is_below_the_cursor(page, bank, approver):
    before = terms(page)
    taken = [Choice("accepted", term=before[place]) for place in (2, 12, 20)]
    page.keyboard.type("j" * 11)
    decide(bank=bank, user=approver, language="zh", choices=taken)
    page.keyboard.press("a")
    place = page.locator(CURSOR).bounding_box()
    settle(page)
    after = terms(page)
    kept = before[:15]  # down to the cursor, and the two rows that an editor has already read
    ranked = [candidate.term for candidate in queue(bank, "zh") if candidate.term not in kept]
    assert after == kept + ranked[: len(after) - len(kept)]
    assert before[20] not in after
    expect(page.locator(f"{CURSOR} .term")).to_have_text(before[12])
    assert page.locator(CURSOR).bounding_box() == place


def test_contexts_are_single_lines_with_their_keywords_aligned(page):
    page.locator(".kwic").wait_for()
    lines = page.locator(".kwic li").all()
    assert len(lines) > 1
    assert len({round(line.bounding_box()["height"]) for line in lines}) == 1
    assert len({line.locator("mark").bounding_box()["x"] for line in lines}) == 1


def test_more_rows_load_as_the_editor_advances(page):
    first = terms(page)
    page.keyboard.type("j" * (len(first) - 5))
    page.locator(".row").nth(len(first)).wait_for(state="attached")
    assert terms(page)[: len(first)] == first
    assert len(set(terms(page))) == len(terms(page))


def test_decisions_made_offline_are_shown_as_unsaved_and_sent_later(page):
    shown = terms(page)
    page.route(DECIDE, lambda route: route.abort())
    page.keyboard.type("ar")
    expect(page.locator(".row[data-state=failed] .badge")).to_have_text(["Not saved"] * 2)
    expect(page.locator("#problems")).to_contain_text("did not answer")

    page.get_by_role("button", name="Try again").click()
    page.unroute(DECIDE)
    expect(page.locator("#save-state")).to_have_text("All saved")
    assert verdicts() == [(shown[0], "accepted"), (shown[1], "rejected")]


def test_a_decision_whose_answer_was_lost_is_saved_once_and_can_be_undone(page):
    page.route(DECIDE, lambda route: (route.fetch(), route.abort()))
    page.keyboard.press("a")
    page.get_by_role("button", name="Try again").click()
    page.unroute_all(behavior="wait")  # only now, or the page's own retry could take the button away first
    expect(page.locator("#save-state")).to_have_text("All saved")
    assert len(verdicts()) == 1
    page.keyboard.press("u")
    settle(page)
    assert verdicts() == []


def test_the_second_editor_to_decide_is_told(page, review, approver):
    other, term = review(approver), terms(page)[0]
    page.keyboard.press("a")
    settle(page)
    other.keyboard.press("r")
    expect(other.locator(".row .badge").first).to_have_text("Conflict")
    expect(other.locator("#problems")).to_contain_text("editor")
    assert other.locator("#problems").inner_text().count(term) == 1
    expect(other.locator("#announcer")).to_be_empty()
    other.get_by_role("button", name="Dismiss").click()
    expect(other.locator("#problems")).to_be_hidden()
    assert verdicts() == [(term, "accepted")]


def test_an_empty_filter_cannot_be_selected(page):
    page.goto(f"{page.url.partition('?')[0]}?language=zh&text=nothing-like-this")
    expect(page.locator("#finished")).to_be_visible()
    page.keyboard.type("*1")
    expect(page.locator("#selection-count")).to_be_empty()
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_deciding_a_row_again_replaces_the_verdict(page):
    term = terms(page)[0]
    page.keyboard.type("akr")
    settle(page)
    assert verdicts() == [(term, "rejected")]


def test_keys_are_quiet_while_composing_held_down_or_in_a_dialog(page):
    for state in ({"isComposing": True}, {"keyCode": 229}, {"repeat": True}, {"ctrlKey": True}):
        page.dispatch_event("#queue", "keydown", {"key": "a", **state})
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    page.keyboard.press("a")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Reject", exact=True).click()
    settle(page)
    assert verdicts() == [(terms(page)[0], "rejected")]


def test_a_reader_can_look_but_has_nothing_to_decide_with(review, reader):
    page = review(reader)
    page.keyboard.type("aj")
    expect(page.locator("#evidence h2")).to_have_text(terms(page)[1])
    expect(page.get_by_role("button", name="Accept")).to_have_count(0)
    assert verdicts() == []


def test_no_page_is_wider_than_a_phone(review, editor):
    page = review(editor, width=390)
    for path in ("", "review/", "terms/", "components/", "documents/", "segment/", "import/", "extract/"):
        assert page.goto(f"/banks/it/{path}").ok
        assert page.locator("html").evaluate("root => root.scrollWidth") <= 390, path


def test_reasons_show_at_once_and_the_estimate_after_some_decisions(page):
    expect(page.locator(".reasons li").first).to_be_visible()
    expect(page.locator("#outlook")).to_be_hidden()
    page.keyboard.type("ar" * 11)
    expect(page.locator("#outlook")).to_contain_text("in the next 100")


def test_a_paper_s_order_holds_through_a_rerank(page, bank):
    page.get_by_role("link", name="Keyness").click()
    page.wait_for_url("**sort=keyness")
    settle(page)
    assert terms(page)[:20] == [candidate.term for candidate in queue(bank, "zh", "keyness")[:20]]
    page.keyboard.type("a")
    expect(page.locator("#summary")).to_contain_text("1 accepted")
    settle(page)
    kept = terms(page)[:4]
    waiting = [candidate.term for candidate in queue(bank, "zh", "keyness")[:30]]
    assert terms(page)[4:20] == [term for term in waiting if term not in kept][:16]
