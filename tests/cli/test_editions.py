import json
import zipfile
from pathlib import Path

import pytest

from termbank.accounts.models import Bank
from termbank.bank.models import Concept
from termbank.formats.terms.writing import FORMATS


def exported(termbank, format, edition):
    """The file's content, without the time at which an Office file was saved."""
    termbank("export", "ml", "--format", format, "--edition", edition, "--output", "out")
    if not zipfile.is_zipfile("out"):
        return Path("out").read_bytes()
    with zipfile.ZipFile("out") as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}


def terms():
    return {
        str(held.id): {(tag, term.text) for tag, term in held.entry.terms()} for held in Concept.objects.all()
    }


def test_a_real_bank_a_year_apart(termbank, shared):
    termbank("import", "ml", str(shared / "formats/tbx-termweb/suse_2024.xml"))
    termbank("publish", "ml", "2024")
    before = terms()
    first = [exported(termbank, format, "2024") for format in ("json", "tbx")]
    termbank("import", "ml", str(shared / "formats/tbx-termweb/suse_2025.xml"), "--retire-missing")
    termbank("publish", "ml", "2025")
    diff = json.loads(termbank("diff", "ml", "2024", "2025", "--json"))
    assert (len(diff["added"]), len(diff["retired"])) == (546, 7)
    renamed = {id for id, after in terms().items() if before.get(id, after) != after}
    shown = {
        item["id"] for item in diff["changed"] for each in item["differences"] if each["field"] == "term"
    }
    assert len(renamed) == 30
    assert renamed <= shown
    assert [exported(termbank, format, "2024") for format in ("json", "tbx")] == first


@pytest.mark.parametrize("format", FORMATS)
def test_nothing_done_later_changes_an_edition(termbank, format):
    termbank("import", "ml", "terms.txt", "-l", "zh-CN")
    termbank("publish", "ml", "2026")
    first = exported(termbank, format, "2026")
    assert "has been published" in termbank.error("undo", "ml")
    Bank.objects.update(name="Renamed")
    Path("terms.txt").write_text("神经网络\n激活函数\n损失函数\n", "utf-8")
    termbank("import", "ml", "terms.txt", "-l", "zh-CN", "--retire-missing")
    termbank("publish", "ml", "2027")
    assert exported(termbank, format, "2026") == first != exported(termbank, format, "2027")


def test_the_working_bank_is_compared_and_reported(termbank):
    assert "nothing to publish" in termbank.error("publish", "ml", "2026")
    termbank("import", "ml", "terms.txt", "-l", "zh-CN")
    termbank("publish", "ml", "2026")
    termbank("decide", "ml", "-l", "zh", "--accept", "权重衰减")
    assert termbank("diff", "ml", "2026", "working") == "added\t\t权重衰减\n1 added, 0 changed, 0 retired.\n"
    for name, part in (("report.docx", "word/document.xml"), ("report.XLSX", "xl/workbook.xml")):
        termbank("diff", "ml", "2026", "working", "--output", name)
        with zipfile.ZipFile(name) as archive:
            assert part in archive.namelist()
            assert any("权重衰减".encode() in archive.read(each) for each in archive.namelist())
    assert ".docx or .xlsx" in termbank.error("diff", "ml", "2026", "working", "--output", "report.pdf")
    assert "no edition named" in termbank.error("diff", "ml", "2025", "2026")
