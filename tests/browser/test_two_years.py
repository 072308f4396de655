"""Two years of a committee's work, by an admin, an editor and an approver."""

import pytest
from playwright.sync_api import expect

from termbank.demo.loading import SAMPLES
from termbank.exchange.services import import_file


@pytest.fixture
def older_terms(bank, admin):
    import_file(
        bank=bank, user=admin, name="terms.csv", data=(SAMPLES / "last-year" / "terms.csv").read_bytes()
    )


def begin_year(boss, author, name, texts):
    boss.goto("/banks/it/cycles/")
    boss.get_by_label("Name of the cycle").fill(name)
    boss.get_by_role("button", name="Open the cycle").click()
    expect(boss.get_by_text(f"The cycle {name} is open.")).to_be_visible()
    author.goto("/banks/it/documents/")
    author.get_by_label("Files").set_input_files(sorted((SAMPLES / texts / "zh").iterdir()))
    author.get_by_label("Language", exact=True).select_option("zh")
    author.get_by_role("button", name="Upload").click()
    author.get_by_role("link", name="Extract candidates").click()
    author.get_by_role("button", name="Start extraction").click()
    author.get_by_role("link", name="Review candidates").click()


def decide(author, term, key):
    author.goto(f"/banks/it/review/?language=zh&text={term}")
    author.get_by_role("listbox").get_by_text(term, exact=True).click()
    with author.expect_response("**/decide/"):
        author.keyboard.press(key)


def end_year(boss, judge, name):
    judge.goto("/banks/it/approval/")
    judge.get_by_role("button", name="All that waits").click()
    judge.locator("#everything").get_by_role("button", name="Approve").click()
    expect(judge.get_by_text("Nothing waits for approval")).to_be_visible()
    boss.goto("/banks/it/editions/")
    boss.get_by_label("Name", exact=True).fill(name)
    boss.get_by_role("button", name="Publish").click()
    expect(boss.get_by_text(f"Edition {name} is published.")).to_be_visible()


def test_two_years(older_terms, admin, editor, approver, open_page):
    boss, author, judge = map(open_page, (admin, editor, approver))
    begin_year(boss, author, "2026", "last-year")
    decide(author, "批处理作业", "a")
    decide(author, "服务器", "1")
    end_year(boss, judge, "2026")

    begin_year(boss, author, "2027", "texts")
    author.goto("/banks/it/review/?language=zh&text=服务器")
    expect(author.get_by_role("listbox").get_by_text("物理服务器", exact=True)).to_be_visible()
    expect(author.get_by_role("listbox").get_by_text("服务器", exact=True)).to_have_count(0)
    decide(author, "容器镜像", "d")
    author.goto("/banks/it/agenda/?language=zh&part=overtaking")
    author.get_by_role("button", name="Make it the preferred term").click()
    author.get_by_role("link", name="Out of use").click()
    author.locator("article", has=author.get_by_role("link", name="磁带库")).get_by_role("button").click()
    expect(author.get_by_text("Saved as a draft, for approval.")).to_be_visible()
    end_year(boss, judge, "2027")

    boss.get_by_role("link", name="Changes since 2026").click()
    for text in (
        "容器镜像",
        "只读文件包",
        "“磁带库” has fallen out of use",
        "“宿主机” has overtaken",
        "approver",
    ):
        expect(boss.get_by_role("main")).to_contain_text(text)
    boss.goto("/editions/it/2026/")
    expect(boss.get_by_role("link", name="批处理作业")).to_be_visible()
    expect(boss.get_by_role("link", name="容器镜像")).to_have_count(0)
