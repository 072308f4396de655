from playwright.sync_api import expect


def test_an_editor_regroups_the_topics_and_reviews_one(open_page, extracted, editor):
    page = open_page(editor)
    page.goto("/banks/it/topics/")
    page.get_by_label("Number of topics").fill("4")
    page.get_by_role("button", name="Regroup").click()
    topics = page.locator(".topics li")
    expect(topics).to_have_count(4)
    expect(page.locator(".topics-map circle")).to_have_count(270)
    best = topics.last.locator("p span").first.inner_text()
    topics.last.get_by_role("link").click()
    expect(page.locator(".evidence h2")).to_have_text(best)
