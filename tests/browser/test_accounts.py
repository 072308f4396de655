"""Joining a bank, the account page, and a newcomer's way through the home page."""

from playwright.sync_api import expect

from termbank.demo.loading import SAMPLES


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_password(page, password):
    page.get_by_label("New password").fill(password)
    page.get_by_label("Repeat it").fill(password)


def test_an_admin_invites_someone_changes_their_role_and_removes_them(open_page, bank, admin):
    page, guest = open_page(admin, width=390), open_page()
    press(page, "Menu Overview")
    page.get_by_role("link", name="Members").click()
    page.get_by_label("Username").fill("newcomer")
    press(page, "Invite a new person")
    guest.goto(page.get_by_label("Link for newcomer").input_value())
    choose_password(guest, "a fresh long secret")
    press(guest, "Save and sign in")
    expect(guest.get_by_role("link", name="Import terms")).to_be_visible()

    page.get_by_role("link", name="Manage newcomer").click()
    page.get_by_label("Role").select_option(label="reader")
    press(page, "Save role")
    page.get_by_role("link", name="Manage newcomer").click()
    guest.reload()
    expect(guest.get_by_role("link", name="Import terms")).to_have_count(0)
    press(page, "Make a password link")
    expect(page.get_by_label("Link for newcomer")).to_be_visible()
    press(page, "Remove from the bank")
    press(page, "Remove")
    expect(page.get_by_text("newcomer is no longer a member.")).to_be_visible()
    assert guest.reload().status == 404


def test_the_account_page_sets_password_tokens_and_language(open_page, editor, password):
    page = open_page(editor)
    press(page, "Account editor")
    page.get_by_role("link", name="Your account").click()
    page.get_by_label("Current password").fill(password)
    choose_password(page, "a fresh long secret")
    press(page, "Change password")
    expect(page.get_by_text("Your password is changed")).to_be_visible()

    page.get_by_label("What the token is for").fill("nightly export")
    press(page, "Create token")
    secret = page.get_by_label("Your new token").input_value()
    headers = {"Authorization": f"Bearer {secret}"}
    assert page.request.get("/api/banks/", headers=headers).status == 200
    page.goto("/account/")
    assert secret not in page.content()
    press(page, "Revoke nightly export")
    expect(page.get_by_text("No tokens.")).to_be_visible()
    assert page.request.get("/api/banks/", headers=headers).status == 401

    press(page, "简体中文")
    expect(page.get_by_role("heading", name="我的账户")).to_be_visible()
    expect(open_page(editor).get_by_role("link", name="概览")).to_be_visible()


def test_the_home_page_leads_from_no_bank_to_a_first_decision(open_page, outsider):
    page = open_page(outsider)
    page.get_by_label("Name", exact=True).fill("Nube")
    press(page, "Create bank")
    page.get_by_role("link", name="Start with documents").click()
    page.get_by_label("Files").set_input_files(sorted((SAMPLES / "texts" / "es").iterdir()))
    page.get_by_label("Language", exact=True).select_option("es")
    press(page, "Upload")
    page.get_by_text("Added 5 documents").wait_for()
    page.get_by_role("link", name="Overview").click()
    expect(page.get_by_role("heading", name="5 documents have not been read yet")).to_be_visible()
    page.get_by_role("link", name="Extract candidates").click()
    press(page, "Start extraction")
    page.get_by_role("link", name="Review candidates").wait_for()
    page.get_by_role("link", name="Overview").click()
    expect(page.get_by_role("heading", name="Make your first decision")).to_be_visible()
    page.get_by_role("link", name="Review candidates").click()
    page.locator(".workbench[data-settled]").wait_for()
    for key in "ar":
        with page.expect_response("**/decide/"):
            page.keyboard.press(key)
    page.get_by_role("link", name="Overview").click()
    expect(page.get_by_role("heading", name="Go on with the review")).to_be_visible()
    expect(page.get_by_role("region", name="Spanish", exact=True)).to_contain_text("50%")
