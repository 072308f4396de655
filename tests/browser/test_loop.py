"""From no bank to a decision and back, as a newcomer does it."""

from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from extraction.languages import get_language

SAMPLES = Path(str(files("termbank.demo"))) / "samples"
CHINESE = get_language("zh")


def tab(page, name):
    page.get_by_role("button", name="Menu").click()
    page.locator("#bank-menu").get_by_role("link", name=name, exact=True).click()
    page.get_by_role("heading", level=1, name=name).wait_for()


def waiting(page):
    tab(page, "Review")
    page.locator(".workbench[data-settled]").wait_for()
    return page.locator(".row[data-state=pending] .term").all_inner_texts()


def counts(page, component):
    tab(page, "Components")
    page.get_by_label("Search").fill(component)
    page.wait_for_url("**/*q=*")
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=component, exact=True))
    return [int(count) for count in row.locator(".number").all_inner_texts()] or [0, 0, 0]


def units(page, text):
    tab(page, "Segment")
    page.get_by_label("Text").fill(text)
    page.get_by_role("button", name="Segment", exact=True).click()
    page.locator(".units").wait_for()
    return page.locator(".unit .term").all_inner_texts()


def test_accepting_changes_counts_units_and_queue_and_undo_restores_them(open_page, outsider, password):
    page = open_page()
    page.goto("/")
    page.get_by_label("Username").fill("outsider")
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Name", exact=True).fill("Cloud computing")
    page.get_by_role("button", name="Create bank").click()

    page.get_by_role("link", name="Import terms").click()
    page.get_by_label("File").set_input_files(SAMPLES / "bank.csv")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Add documents").click()
    page.get_by_label("Files").set_input_files(sorted((SAMPLES / "texts" / "zh").iterdir()))
    page.get_by_label("Language", exact=True).select_option("zh")
    page.get_by_role("button", name="Upload").click()
    page.get_by_role("link", name="Extract candidates").click()
    page.get_by_role("button", name="Start extraction").click()
    page.get_by_role("link", name="Review candidates").click()

    queue = waiting(page)
    term = next(term for term in queue if len(CHINESE.components(term)) == 2)
    head, tail = CHINESE.components(term)
    sentence = f"我们讨论{term}。"
    before = counts(page, head), counts(page, tail), units(page, sentence)
    assert term not in before[2]

    tab(page, "Review")
    page.get_by_role("listbox").get_by_text(term, exact=True).click()
    expect(page.locator(".kwic mark").first).to_have_text(term)
    page.keyboard.press("a")

    assert counts(page, head)[0] == before[0][0] + 1
    assert counts(page, tail)[2] == before[1][2] + 1
    assert term in units(page, sentence)
    expect(page.locator(".unit mark")).to_have_text([term])
    reranked = waiting(page)
    assert term not in reranked
    assert reranked[: len(queue) - 1] != [other for other in queue if other != term]

    page.keyboard.press("u")
    assert (counts(page, head), counts(page, tail), units(page, sentence)) == before
    assert waiting(page) == queue

    page.get_by_role("button", name="Account").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
