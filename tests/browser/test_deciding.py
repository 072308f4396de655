"""Everything that a decision can be besides a plain yes or no."""

from playwright.sync_api import expect

from termbank.corpus.texts import text_of
from termbank.review.deciding import Choice, decide
from termbank.review.evidence import evidence_of
from termbank.review.filters import Filter
from termbank.review.models import Decision
from termbank.review.selectors import queue
from tests.browser.reviewing import CURSOR, DECIDE, saved, settle, terms, verdicts


def contents(bank):
    return dict(bank.concepts.values_list("id", "content"))


def test_fifty_rapid_keys_on_a_slow_connection_all_land_where_they_were_pressed(workbench):
    page, shown = workbench, terms(workbench)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 50_000}
    network.send("Network.emulateNetworkConditions", slow)
    meaning = {
        "a": ("accepted", ""),
        "r": ("rejected", ""),
        "2": ("rejected", "fragment"),
        "l": ("deferred", ""),
    }
    keys = "ar2ljarr2a" * 5
    page.keyboard.type(keys)
    saved(page)
    made = Decision.objects.order_by("changeset").values_list("spelling", "verdict", "reason")
    assert list(made) == [(shown[place], *meaning[key]) for place, key in enumerate(keys) if key != "j"]


def test_unsent_decisions_survive_a_reload_and_can_still_be_undone(workbench):
    page, shown = workbench, terms(workbench)
    page.route(DECIDE, lambda route: route.abort())
    page.keyboard.type("arjaul")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator(".row[data-state=failed] .term")).to_have_text([shown[0], shown[1], shown[3]])
    expect(page.locator(f"{CURSOR} .term")).to_have_text(shown[4])
    page.unroute(DECIDE)
    page.reload()
    saved(page)
    assert verdicts() == [(shown[0], "accepted"), (shown[1], "rejected"), (shown[3], "deferred")]
    page.keyboard.type("uu")
    saved(page)
    assert verdicts() == [(shown[0], "accepted")]


def test_a_corrected_candidate_enters_the_bank_only_as_corrected(workbench, bank):
    page, term, before = workbench, terms(workbench)[0], contents(bank)
    page.keyboard.type("e")
    page.keyboard.insert_text("新型")
    page.keyboard.type("\n")
    settle(page)
    assert terms(page)[0] == f"{term}新型"
    assert bank.terms.filter(text=f"{term}新型").exists()
    assert not bank.terms.filter(text=term).exists()
    assert term not in [candidate.term for candidate in queue(bank, "zh")]
    page.keyboard.press("u")
    settle(page)
    assert (terms(page)[0], contents(bank)) == (term, before)


def test_a_candidate_joins_an_entry_found_by_search(workbench, bank):
    page, term, before = workbench, terms(workbench)[0], contents(bank)
    known = bank.terms.filter(language="en").first()
    page.keyboard.type(f"s{known.text}")
    expect(page.locator("#concepts [aria-selected=true]")).to_contain_text(known.text)
    page.get_by_label("Deprecated form").check()
    page.keyboard.type("\nr")
    settle(page)
    joined = bank.terms.get(text=term)
    assert (joined.concept_id, joined.acceptability) == (known.concept_id, "deprecated")
    page.keyboard.type("uu")
    settle(page)
    assert (verdicts(), contents(bank)) == ([], before)


def test_one_key_takes_the_definition_even_before_the_evidence_arrives(review, editor, bank):
    waiting = queue(bank, "zh")
    defined = next(item for item in waiting if evidence_of(waiting, item.key).definitions)
    page, held = review(editor), []
    page.route("**/evidence/**", lambda route: held.append(route))
    page.goto(f"/banks/it/review/?text={defined.term}")
    page.get_by_role("listbox").get_by_text(defined.term, exact=True).click()
    page.keyboard.press("d")
    page.unroute("**/evidence/**")
    saved(page)
    (definition,) = bank.terms.get(text=defined.term).concept.entry.sections[0].definitions
    name, place = definition.source.split(", ")
    assert defined.term in definition.text
    assert definition.text in text_of(bank.documents.get(name=name)).text
    assert place.startswith("paragraph")


def test_a_ticked_equivalent_enters_the_entry(review, editor, bank):
    glossed = next(item for item in queue(bank, "zh") if item.equivalent)
    page = review(editor, query=f"?text={glossed.term}")
    page.get_by_role("listbox").get_by_text(glossed.term, exact=True).click()
    page.locator("[data-equivalent]").wait_for()
    page.keyboard.type("oa")
    saved(page)
    assert bank.terms.get(text=glossed.term).concept.terms.filter(text=glossed.equivalent, pool="en").exists()


def test_words_selected_in_a_passage_become_a_term(workbench, bank):
    page, term = workbench, terms(workbench)[0]
    page.locator(".kwic .kwic-source").first.click()
    expect(page.locator(".passage mark")).to_have_text(term)
    words = page.locator(".passage-text").evaluate(
        """text => {
            const parts = [...text.children].sort((a, b) => b.textContent.length - a.textContent.length);
            const { firstChild } = parts[0];
            getSelection().setBaseAndExtent(firstChild, 1, firstChild, 8);
            return getSelection().toString().trim();
        }"""
    )
    page.get_by_role("button", name="Add as a term").click()
    settle(page)
    assert bank.terms.filter(text=words).exists()
    expect(page.locator(f"{CURSOR} .term")).to_have_text(term)
    expect(page.locator(".passage")).to_be_visible()
    page.keyboard.press("u")
    settle(page)
    assert not bank.terms.filter(text=words).exists()


def test_a_selection_is_one_step_that_leaves_another_editor_s_decision_alone(workbench, review, approver):
    page, shown, other = workbench, terms(workbench), review(approver)
    page.keyboard.press("x")
    page.keyboard.press("Shift+ArrowDown")
    page.locator(".row .tick").nth(5).click()
    page.locator(".row").nth(7).click(modifiers=["Shift"])
    expect(page.locator("#selection-count")).to_have_text("Selected: 6")
    other.keyboard.type("ja")
    saved(other)
    page.keyboard.press("1")
    expect(page.locator("#problems")).to_contain_text(f"“{shown[1]}” was already accepted by approver")
    assert verdicts() == [(shown[1], "accepted"), *((shown[place], "rejected") for place in (0, 2, 5, 6, 7))]
    page.keyboard.type("kl")
    settle(page)
    assert dict(verdicts())[shown[7]] == "deferred"
    page.keyboard.type("uu")
    settle(page)
    assert verdicts() == [(shown[1], "accepted")]


def test_the_whole_filter_is_decided_after_its_count_and_undone_from_another_page(workbench, bank):
    page = workbench
    page.keyboard.press("f")
    page.get_by_label("Fewest words").fill("2")
    page.keyboard.press("Enter")
    page.wait_for_url("**min_words=2")
    settle(page)
    count = len(queue(bank, "zh", filter=Filter(min_words=2)))
    assert count > len(terms(page))
    page.keyboard.type("*r")
    expect(page.get_by_role("dialog")).to_contain_text(f"Candidates: {count:,}")
    assert verdicts() == []
    page.keyboard.press("Enter")
    expect(page.locator("#finished")).to_be_visible()
    assert len(verdicts()) == count
    page.get_by_role("link", name="Clear filters").click()
    page.wait_for_url("**sort=score")
    settle(page)
    page.keyboard.press("u")
    saved(page)
    assert verdicts() == []


def test_deferred_candidates_are_found_by_search_and_status_and_then_settled(workbench):
    page, term = workbench, terms(workbench)[0]
    page.keyboard.type("ll")
    saved(page)
    page.keyboard.press("/")
    page.keyboard.insert_text(term)
    page.get_by_label("Status").select_option("deferred")
    page.wait_for_url("**status=deferred*")
    settle(page)
    page.get_by_role("listbox").get_by_text(term, exact=True).click()
    page.keyboard.press("a")
    saved(page)
    assert dict(verdicts())[term] == "accepted"


def test_one_decision_of_a_bulk_step_is_found_and_reversed(extracted, open_page, editor, approver):
    choices = [Choice("accepted", term) for term in ("量子云", "Café Cloud", "雾节点")]
    decide(bank=extracted, user=approver, language="zh", choices=choices)
    page = open_page(editor)
    page.goto("/banks/it/decisions/")
    page.get_by_label("Decided by").select_option("approver")
    page.get_by_label("Search").fill("cafe")
    page.wait_for_url("**q=cafe*")
    page.get_by_role("button", name="Reverse").click()
    expect(page.get_by_text("No decision matches.")).to_be_visible()
    assert verdicts() == [("量子云", "accepted"), ("雾节点", "accepted")]
    assert not extracted.terms.filter(text="Café Cloud").exists()


def test_a_document_beyond_the_short_list_is_found_by_name(review, editor, bank, monkeypatch):
    monkeypatch.setattr("termbank.web.filtering.MOST_DOCUMENTS", 2)
    page, last = review(editor), bank.documents.latest("id")
    page.keyboard.press("f")
    expect(page.locator("#document option")).to_have_count(3)
    page.get_by_label("Find a document").fill(last.name)
    expect(page.locator("#document")).to_have_value(str(last.pk))
    page.get_by_role("button", name="Apply").click()
    page.wait_for_url(f"**document={last.pk}")
    settle(page)
    assert terms(page)[:20] == [item.term for item in queue(bank, "zh", filter=Filter(document=last.pk))[:20]]


def test_a_similar_entry_is_offered_without_a_search(workbench, bank):
    waiting = queue(bank, "zh")
    candidate = next(item for item in waiting if evidence_of(waiting, item.key).similar)
    workbench.get_by_role("listbox").get_by_text(candidate.term, exact=True).click()
    concept = workbench.locator("[data-concept]").first.get_attribute("data-concept")
    workbench.keyboard.type("s\n")
    saved(workbench)
    joined = bank.terms.get(text=candidate.term)
    assert (str(joined.concept_id), joined.acceptability) == (concept, "admitted")
