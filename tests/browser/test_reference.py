from playwright.sync_api import expect


def test_the_api_reference_works_with_no_network(open_page, live_server):
    page, asked = open_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/docs/")
    page.locator(".opblock-get [data-path='/api/banks/']").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("unauthorized")
    assert all(url.startswith((live_server.url, "data:")) for url in asked)
