from pathlib import Path

from playwright.sync_api import expect

from termbank.bank.selectors import stats
from termbank.bank.services import edit_concept


def choose(page, name, data):
    page.goto("/banks/it/import/")
    page.get_by_label("File").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    press(page, "Preview")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def test_the_page_asks_for_languages_takes_corrections_and_undoes(open_page, bank, editor, home):
    page = open_page(editor)
    choose(page, "pairs.csv", "cloud,云\nneural network,神经网络\n".encode())
    page.get_by_label("Language of column 1").fill("en")
    page.get_by_label("Language of column 2").fill("zh-TW")
    press(page, "Update preview")
    expect(page.locator("#new")).to_have_text("2")
    page.get_by_label("Language of column 2").fill("zh-CN")
    press(page, "Import")
    expect(page.get_by_text("read again with your corrections")).to_be_visible()
    assert not bank.concepts.exists()
    press(page, "Import")
    assert stats(bank)["terms"] == {"en": 2, "zh-CN": 2}
    assert not list(home.glob("cache/uploads/*"))

    page.goto("/banks/it/import/")
    press(page, "Undo")
    expect(page.get_by_role("row", name="pairs.csv")).to_contain_text("undone")
    assert not bank.concepts.exists()


def test_a_list_is_given_its_language_and_a_newer_one_retires(open_page, bank, admin):
    page = open_page(admin)
    for words in ("云计算\n虚拟机\n软盘\n", "云计算\n虚拟机\n容器\n"):
        choose(page, "words.txt", words.encode())
        page.get_by_label("Language of").fill("zh")
        press(page, "Update preview")
        if "容器" in words:
            expect(page.locator("#missing")).to_have_text("1")
            page.get_by_label("Retire the dropped").check()
        press(page, "Import")
    assert [str(concept) for concept in bank.concepts.filter(life="retired")] == ["软盘"]


def test_an_exported_sheet_comes_back_with_a_conflict_side_by_side(open_page, bank, admin):
    page = open_page(admin)
    choose(page, "bank.csv", "zh,es\n云,nube\n网络,malla\n".encode())
    press(page, "Import")
    page.goto("/banks/it/terms/")
    page.get_by_role("link", name="Export").click()
    page.get_by_role("link", name="jieba").click()
    expect(page.locator("#losses")).to_be_visible()
    page.get_by_role("link", name="CSV").click()
    page.get_by_role("heading", name="it.csv").wait_for()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    sheet = Path(download.value.path()).read_bytes()

    concept = bank.concepts.get(terms__text="malla")
    concept.entry.sections[1].terms[0].text = "retícula"
    edit_concept(bank=bank, user=admin, concept_id=concept.id, revision=1, entry=concept.entry)
    choose(page, "it.csv", sheet.replace(b"malla", b"red").replace(b"nube", b"la nube"))
    expect(page.locator(".sides mark")).to_have_text(["retícula", "red"])
    press(page, "Import")
    assert set(bank.terms.filter(language="es").values_list("text", flat=True)) == {"la nube", "retícula"}
