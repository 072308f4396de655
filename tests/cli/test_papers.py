"""The Word vocabulary, the change report and the check of a draft."""

import json
from pathlib import Path

import docx
import pytest
from python_calamine import CalamineWorkbook

from termbank.formats.papers import write_report
from termbank.formats.papers.report import Row
from termbank.formats.records import Entry, Section, Statement, Term

SHEET = """zh-CN,deprecated term zh-CN,es,definition zh-CN,note es
重量,,peso,<w:p>&amp;,Una nota.
计算机,电脑,ñandú,,
重复,,nube,,
"""


@pytest.fixture
def filled(termbank):
    Path("bank.csv").write_text(SHEET, "utf-8")
    termbank("import", "ml", "bank.csv")
    return termbank


def test_the_vocabulary_has_entries_in_order_and_an_index_for_each_language(filled):
    filled("export", "ml", "--format", "docx", "--output", "out.docx")
    lines = [(item.style.name, item.text) for item in docx.Document("out.docx").paragraphs]
    assert lines[2:7] == [
        ("Entry Number", "1"),
        ("Preferred Term", "zh-CN\t重量"),
        ("Definition", "\t<w:p>&amp;"),
        ("Preferred Term", "es\tpeso"),
        ("Note", "\tNota 1 a la entrada: Una nota."),
    ]
    assert ("Deprecated Term", "\t拒用：电脑") in lines
    index = [text for style, text in lines if style == "Index 1"]
    assert index == ["重复\t3", "电脑\t2", "计算机\t2", "重量\t1", "nube\t3", "ñandú\t2", "peso\t1"]


def test_the_report_has_redlines_and_keeps_text_as_text(tmp_path):
    before = Entry([Section("en", [Term("=1+1")], [Statement("a slow <r>store</r>")])])
    after = Entry([Section("en", [Term("=1+1"), Term("x\a")], [Statement("a fast <r>store</r>")])])
    rows = [Row("7", "changed", before, after, ["Clearer\0"], ["approver"], "2027-01-02")]
    for format in ("docx", "xlsx"):
        with (tmp_path / f"report.{format}").open("wb") as file:
            write_report(format, "A & B", rows, file)
    paragraphs = docx.Document(tmp_path / "report.docx").paragraphs
    runs = {(run.style.name, run.text) for item in paragraphs for run in item.runs}
    assert {("Removed", "slow"), ("Added", "fast"), ("Added", "x␇")} <= runs
    assert [item.text for item in paragraphs[-2:]] == ["Reason: Clearer␀", "Approved: approver, 2027-01-02"]
    _, term, definition = (
        CalamineWorkbook.from_path(tmp_path / "report.xlsx")
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert (term[1], term[7].strip()) == ("=1+1", "x␇")
    assert definition[7:] == ["a slowfast <r>store</r>", "Clearer␀", "approver", "2027-01-02"]


def test_check_reads_a_word_draft(filled):
    draft = docx.Document()
    draft.add_paragraph("范围")
    draft.add_paragraph("本文件适用于电脑和计算机。")
    draft.save("draft.docx")
    [finding] = json.loads(filled("check", "ml", "draft.docx", "-l", "zh", "--json"))
    assert (finding["found"], finding["use"], finding["paragraph"]) == ("电脑", "计算机", 2)
    assert "Use “计算机”" in filled("check", "ml", "draft.docx", "-l", "zh")
    assert "missing.txt" in filled.error("check", "ml", "missing.txt", "-l", "zh")
