"""Finding, writing and merging entries."""

import pytest
from playwright.sync_api import expect

from termbank.bank.services import create_concept
from termbank.formats.records import Entry, Section, Statement, Term


@pytest.fixture
def network(bank, editor):
    spanish = Section(
        "es", [Term("malla", "deprecated"), Term("red", "preferred")], [Statement("unos equipos")]
    )
    spanish.terms[1].extra = spanish.extra = [{"name": "origin", "value": "<b>1998</b>"}]
    return create_concept(bank=bank, user=editor, entry=Entry([spanish, Section("zh-CN", [Term("网络")])]))


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()


def edit(page, concept, tag):
    page.goto(f"/banks/it/entries/{concept.id}/")
    press(page, f"Edit {tag}", "link")


def test_an_entry_is_found_edited_in_place_and_reverted(open_page, bank, editor, network):
    page = open_page(editor)
    page.goto("/banks/it/terms/")
    page.get_by_role("searchbox").fill("網")
    press(page, "网络", "link")
    expect(page.locator("[data-language=es] .designation")).to_have_text(["red", "malla"])
    press(page, "Edit es", "link")
    page.get_by_label("Term", exact=True).nth(1).fill("red de datos")
    page.locator("[name=definition]").fill("unos equipos conectados")
    page.get_by_role("button", name="Add a note").click()
    page.keyboard.type("Véase también")
    page.get_by_role("button", name="Remove").first.click()
    press(page, "Save")
    section = bank.concepts.get().entry.sections[0]
    assert [term.text for term in section.terms] == ["red de datos"]
    assert section.notes == [Statement("Véase también")]
    assert section.terms[0].extra == section.extra == network.entry.sections[0].extra

    press(page, "History", "link")
    expect(page.locator(".revision").first.locator("ins", has_text="conectados")).to_have_text("conectados")
    press(page, "Revert to this")
    assert bank.concepts.get().entry == network.entry


def test_a_stale_edit_is_caught_and_its_text_kept(open_page, bank, editor, admin, network):
    first, second, third = open_page(editor), open_page(admin), open_page(admin)
    for page, tag, text in ((first, "es", "primera"), (second, "es", "segunda"), (third, "zh-CN", "第三")):
        edit(page, network, tag)
        page.locator("[name=definition]").fill(text)
    for page in (first, third, second):
        press(page, "Save")
    expect(second.get_by_role("alert")).to_contain_text("Someone changed this")
    expect(second.locator("ins").first).to_have_text("primera")
    expect(second.locator("[name=definition]")).to_have_value("segunda")
    assert [item.definitions[0].text for item in bank.concepts.get().entry.sections] == ["primera", "第三"]
    press(second, "Save")
    assert [item.definitions[0].text for item in bank.concepts.get().entry.sections] == ["segunda", "第三"]


def test_a_new_entry_gains_a_language_subjects_a_comment_and_a_successor(open_page, bank, editor, network):
    page = open_page(editor, width=390)
    page.goto("/banks/it/terms/?q=subred")
    press(page, "Add it as a new entry", "link")
    page.locator("#form [name=language]").fill("not a tag")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("not a language tag")
    page.locator("#form [name=language]").fill("es")
    press(page, "Save")
    page.get_by_role("button", name="Add a language").click()
    page.locator("#new-language").fill("zh_tw")
    press(page, "Continue")
    page.get_by_label("Term", exact=True).fill("子網路")
    press(page, "Save")
    press(page, "Subject fields", "link")
    page.get_by_label("Subject fields").fill("redes\ninformática")
    press(page, "Save")
    page.get_by_label("Your comment").fill("¿Sigue en uso?")
    page.get_by_role("button", name="Add comment").click()
    expect(page.locator("#comments li")).to_contain_text("¿Sigue en uso?")
    page.get_by_role("button", name="Retire or supersede").click()
    press(page, "Retire")
    press(page, "Make valid again")
    page.get_by_role("button", name="Retire or supersede").click()
    page.get_by_role("button", name="Choose a successor").click()
    page.get_by_label("Find an entry to link to").fill("malla")
    page.locator("#choices button").click()
    press(page, "red", "link")
    expect(page.locator("#relations li")).to_contain_text(["Supersedes subred"])
    entry = bank.concepts.exclude(pk=network.pk).get().entry
    assert (entry.life, entry.subjects) == ("superseded", ["redes", "informática"])
    assert [(tag, term.text) for tag, term in entry.terms()] == [("es", "subred"), ("zh-TW", "子網路")]


def test_duplicates_are_flagged_merged_redirected_and_restored(open_page, bank, editor, network):
    other = create_concept(bank=bank, user=editor, entry=Entry.of("es", "Redes"))
    page, old_address = open_page(editor), f"/banks/it/entries/{other.id}/"
    page.goto(old_address)
    expect(page.get_by_role("region", name="Possible duplicates")).to_contain_text("red")
    page.goto("/banks/it/duplicates/")
    press(page, "Compare and merge", "link")
    press(page, "Merge")
    page.goto(old_address)
    assert str(network.id) in page.url
    expect(page.locator("[data-language=es]")).to_contain_text("Redes")
    press(page, "History", "link")
    press(page, "Undo the merge")
    page.goto(old_address)
    expect(page.get_by_role("heading", level=1)).to_have_text("Redes")


def test_a_reader_goes_from_a_component_to_a_term_in_context(open_page, extracted, reader):
    page = open_page(reader)
    page.goto("/banks/it/components/?language=zh")
    press(page, "存储", "link")
    expect(page.locator("tbody th").first).to_contain_text("存储")
    press(page, "分布式存储", "link")
    expect(page.locator(".kwic mark").first).to_have_text("分布式存储")
    expect(page.get_by_role("link", name="Edit")).to_have_count(0)
