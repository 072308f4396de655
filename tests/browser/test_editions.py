import pytest
from playwright.sync_api import expect

from termbank.exchange.services import import_file

TERMS = "zh-CN,es,definition es\n云计算,computación en la nube,Uso de recursos {}.\n网络,red,\n"


@pytest.fixture
def load(bank, admin):
    return lambda word: import_file(bank=bank, user=admin, name="terms.csv", data=TERMS.format(word).encode())


def test_an_admin_publishes_compares_and_opens_an_edition(open_page, admin, load):
    page, visitor = open_page(admin), open_page()
    for name, word in (("2026", "remotos"), ("2027", "compartidos")):
        load(word)
        page.goto("/banks/it/editions/")
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_role("button", name="Publish").click()
        expect(page.get_by_text(f"Edition {name} is published.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Word vocabulary").first.click()
    assert download.value.suggested_filename == "it-2027.docx"
    page.get_by_role("link", name="Changes since 2026").click()
    expect(page.locator("del")).to_have_text("remotos")
    expect(page.locator("ins")).to_have_text("compartidos")
    with page.expect_download() as download:
        page.get_by_role("link", name="Change report (Excel)").click()
    assert download.value.suggested_filename == "it-changes-2026-2027.xlsx"

    assert visitor.goto("/editions/it/2026/").status == 404
    page.goto("/banks/it/editions/")
    page.get_by_role("button", name="Open to the public").last.click()
    expect(page.get_by_role("button", name="Close to the public")).to_be_visible()
    visitor.reload()
    visitor.get_by_label("Search").fill("computacion")
    expect(visitor.locator(".concept-row")).to_have_count(1)
    visitor.get_by_role("link", name="computación en la nube").click()
    expect(visitor.locator(".entry")).to_contain_text("Uso de recursos remotos.")
    expect(visitor.locator(".citation")).to_contain_text("Information technology, edition 2026, entry 1.")
    expect(visitor.locator(".citation")).to_contain_text(visitor.url)
    page.get_by_role("button", name="Close to the public").click()
    expect(page.get_by_role("button", name="Close to the public")).to_have_count(0)
    assert visitor.reload().status == 404
