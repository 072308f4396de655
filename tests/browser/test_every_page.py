"""Every page that links lead to passes axe-core and fits its window. A new page is found by its link."""

from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve, reverse
from playwright.sync_api import expect

from termbank.accounts.credentials import create_token, issue_password_link
from termbank.accounts.services import set_language
from termbank.demo.loading import SAMPLES
from termbank.exchange.services import import_file
from termbank.web.navigation import GROUPS

DOWNLOADS = {"export-download", "review-export"}
LINKS = "links => links.map(link => link.href).filter(href => href?.startsWith?.(location.origin))"


def kind(url):
    """Pages of one route and with the same parameters are alike, so one of them is enough."""
    parts = urlsplit(url)
    return resolve(parts.path).view_name, frozenset(parse_qs(parts.query)) - {"language", "page", "sort"}


def too_wide(page):
    found = []
    for width in (390, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        if (actual := page.evaluate("document.documentElement.scrollWidth")) > width:
            found.append(f"{page.url} is {actual} px wide in {width}")
    return found


def violations(page):
    found = []
    for scheme, width in (("dark", 390), ("light", 1280)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        found += [
            f"{page.url} ({scheme}, {width}): {violation['id']} at {violation['nodes'][0]['target']}"
            for violation in Axe().run(page).response["violations"]
            if violation["impact"] in {"serious", "critical"}
        ]
    return found


def visit(page, url):
    assert page.goto(url).status == 200, url
    expect(page.locator(".htmx-request, .workbench:not([data-settled])"), url).to_have_count(0)


def test_no_page_has_a_serious_violation_or_overflows(open_page, extracted, admin, editor, live_server):
    import_file(bank=extracted, user=admin, name="twin.csv", data="zh,en\n虚拟机,guest system\n".encode())
    create_token(user=admin, name="nightly export")
    faults, stranger, page = [], open_page(), open_page(admin)
    for url in ("/signin/", reverse("password-link", args=[issue_password_link(admin=admin, user=editor)])):
        visit(stranger, url)
        faults += violations(stranger) + too_wide(stranger)
    # The browser reports a decimal comma in a picture's attribute only here.
    page.on("console", lambda line: "attribute" in line.text and faults.append(f"{page.url}: {line.text}"))

    visit(page, reverse("review", args=[extracted.slug]))
    with page.expect_response("**/decide/"):
        page.keyboard.press("a")
    visit(page, reverse("import", args=[extracted.slug]))
    page.get_by_label("File").set_input_files(SAMPLES / "bank.csv")
    page.get_by_role("button", name="Preview").click()
    page.wait_for_url("**/preview/*")

    set_language(user=admin, language="es")  # the longest words
    waiting, seen = [page.url, live_server.url + "/"], {}
    while waiting:
        url = waiting.pop(0)
        route = kind(url)[0]
        if kind(url) in seen or route in DOWNLOADS or route.startswith("api:"):
            continue
        seen[kind(url)] = url
        visit(page, url)
        faults += violations(page) + too_wide(page)
        waiting += [link.split("#")[0] for link in page.eval_on_selector_all("a[href]", LINKS)]

    set_language(user=admin, language="zh-hans")
    for url in seen.values():
        visit(page, url)
        faults += too_wide(page)
    visit(page, reverse("home", args=[extracted.slug]))
    page.locator("[popovertarget=bank-menu]").click()
    assert faults + violations(page) == []
    in_menu = {link.route for links in GROUPS.values() for link in links}
    assert {route for route, _ in seen} > in_menu | {"account", "member", "entry", "document"}
