from playwright.sync_api import expect

from termbank.exchange.services import import_file

SHEET = "zh,deprecated term zh,es,deprecated term es\n计算机,电脑,red privada,red cerrada\n"


def test_a_reader_pastes_one_draft_and_uploads_another(bank, admin, reader, open_page):
    import_file(bank=bank, user=admin, name="bank.csv", data=SHEET.encode())
    page = open_page(reader)
    page.goto(f"/banks/{bank.slug}/check/")
    page.get_by_label("Or paste the text").fill("<b>本文件</b>适用于电脑。")
    page.get_by_role("button", name="Check the draft").click()
    expect(page.locator(".document p")).to_have_text("<b>本文件</b>适用于电脑计算机。")

    draft = {"name": "norma.txt", "mimeType": "text/plain", "buffer": b"Se aplica a las redes cerradas."}
    page.locator("#id_file").set_input_files(draft)
    page.locator("#id_language").select_option("es")
    page.get_by_role("button", name="Check the draft").click()
    expect(page.locator("mark")).to_have_text("redes cerradas")
    with page.expect_popup() as entry:
        page.locator("#summary").get_by_role("link", name="red privada").click()
    expect(entry.value.locator("h1")).to_contain_text("计算机")
