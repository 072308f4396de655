"""The files in saved/ are as LibreOffice saves them.

The workbook has a title, a hidden sheet, numbers, and a colour on every one of its million rows.
"""

from pathlib import Path

import pytest

from termbank.formats import documents, terms
from termbank.formats.files import load

SAVED = Path(__file__).with_name("saved")


@pytest.mark.parametrize("kind", ["XLS", "ODS", "XLSX"])
def test_each_kind_of_workbook_gives_the_same(kind):
    result = terms.read(load(SAVED / f"bank.{kind.lower()}"))
    assert (result.format, len(result.problems)) == (kind, 2)
    assert {record.id: [term.text for _, term in record.entry.terms()] for record in result.records} == {
        "1": ["高速缓存", "caché", "cache"],
        "2": ["不锈钢 304", "año-luz", "304"],
        "3.1": ["总线", "bus  de datos", "-ase"],
    }
    assert result.records[0].entry.sections[0].definitions[0].text == "存放常用数据的存储器。\n速度较快。"


def test_a_document_gives_its_heading_table_and_list():
    assert documents.read(load(SAVED / "draft.docx")).text.split("\n\n") == [
        "Alcance",
        "La memoria caché guarda datos.",
        "高速缓存",
        "存放常用数据。",
        "Un nodo & una red",
    ]
