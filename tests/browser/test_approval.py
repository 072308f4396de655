from dataclasses import replace

from playwright.sync_api import expect

from termbank.bank.services import create_concept, edit_concept
from termbank.cycles.approval import approve
from termbank.formats.records import Entry, Section, Statement, Term

CHINESE = Section("zh-CN", [Term("神经网络")], [Statement("由相互连接的节点组成的模型")])
SPANISH = Section("es", [Term("red neuronal")], [Statement("modelo de nodos conectados")])


def test_an_edit_is_returned_resubmitted_and_approved(open_page, bank, admin, editor, approver):
    concept = create_concept(bank=bank, user=editor, entry=Entry([CHINESE, SPANISH]))
    approve(bank=bank, user=approver)
    entry = Entry([replace(CHINESE, definitions=[Statement("由多层节点组成的神经网络")]), SPANISH])
    edit_concept(bank=bank, user=editor, concept_id=concept.id, revision=1, entry=entry, reason="按新标准")
    create_concept(bank=bank, user=approver, entry=Entry.of("es", "aprendizaje automático"))

    boss = open_page(admin)
    boss.goto("/banks/it/approval/")
    boss.get_by_role("button", name="Second person").click()
    boss.get_by_label("Require a second person").check()
    boss.get_by_role("button", name="Save").click()
    expect(boss.get_by_text("The rule was saved.")).to_be_visible()

    judge = open_page(approver)
    judge.goto("/banks/it/approval/")
    card = judge.locator("article", has_text="按新标准")
    expect(card.locator("ins").first).to_have_text("多层")
    card.get_by_label("Comment").fill("定义是循环的")
    card.get_by_role("button", name="Return").click()
    expect(judge.get_by_text("1 entry was returned.")).to_be_visible()

    author = open_page(editor)
    author.goto("/banks/it/readiness/?check=circular")
    author.get_by_role("link", name="神经网络").click()
    expect(author.get_by_text("定义是循环的")).to_be_visible()
    author.get_by_role("button", name="Mark es as checked").click()
    expect(author.get_by_text("Languages to check")).to_have_count(0)
    author.get_by_role("button", name="Resubmit").click()
    expect(author.get_by_text("waits for approval again")).to_be_visible()

    judge.reload()
    judge.get_by_label("Select this page").check()
    judge.get_by_role("button", name="Approve selected").click()
    expect(judge.get_by_text("1 entry was approved.")).to_be_visible()
    expect(judge.get_by_text("because you changed them: 1.")).to_be_visible()

    boss.reload()
    boss.get_by_role("button", name="All that waits").click()
    boss.locator("#everything").get_by_role("button", name="Approve").click()
    expect(boss.get_by_text("Nothing waits for approval")).to_be_visible()
