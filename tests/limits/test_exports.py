"""Markup, formulas and control characters in what users write stay text in every file handed out."""

import csv
import io
import json

import docx
import pytest
import rdflib
from lxml import etree
from python_calamine import CalamineWorkbook

from termbank.accounts.services import create_bank
from termbank.editions.comparing import compare
from termbank.editions.services import publish
from termbank.exchange.exporting import export_bank
from termbank.exchange.reporting import REPORT_FORMATS, change_report
from termbank.exchange.services import import_file
from termbank.formats.records import Entry, Section, Statement, Term
from termbank.formats.tables import write_csv
from termbank.formats.terms.writing import FORMATS
from tests.limits.samples import members_of

MARKUP = [
    '=HYPERLINK("a","b")',
    "-1+1",
    "@SUM(A1)",
    "<r><evil/></r>",
    '</term></w:t></t><evil a="1"/>]]><!--&amp;',
    '" ; <urn:evil> """ \\u0022 \\',
    "_x000A_ {=1} %00 $1",
]
SPLITTING = ["a;=1+1;b", "a\t=1+1\tb", "a\n=1+1\nb", "a\r=1+1\rb", "a\x07\x0b\x1b\x85\u2028\uffffb"]
ALL = " ".join(MARKUP + SPLITTING)


def edition(bank, user, name, texts):
    def entry(term, text):
        extra, said = [{"name": text, "value": text}], [Statement(text, text)]
        terms = [Term(term, "preferred", text, text, text, text, extra)]
        return Entry([Section("zh", terms, said, said, said, [text], extra)], [text], extra=extra).to_json()

    pairs = zip(MARKUP + SPLITTING, texts, strict=False)
    concepts = [{"id": str(number), "entry": entry(*pair)} for number, pair in enumerate(pairs)]
    data = json.dumps({"format": "termbank", "version": 1, "concepts": concepts}).encode()
    import_file(bank=bank, user=user, name=f"={MARKUP[4]}", data=data)
    publish(bank=bank, user=user, name=name)


def parsed(data):
    root = etree.fromstring(data)
    assert not root.xpath("//*[local-name() = 'evil' or local-name() = 'f'] | //comment()")
    return root


def office(data):
    for member in members_of(data).values():
        parsed(member)
    return io.BytesIO(data)


def in_csv(data):
    def cells(delimiter):
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter)
        return [cell for row in rows for cell in row]

    assert not [cell for mark in ",;\t" for cell in cells(mark) if cell.startswith(tuple("=+-@"))]
    return cells(",")


def in_workbook(data):
    sheet = CalamineWorkbook.from_filelike(office(data)).get_sheet_by_index(0, load_merged_cells=False)
    return [cell for row in sheet.to_python() for cell in row]


def in_turtle(data):
    nodes = [node for triple in rdflib.Graph().parse(data=data, format="turtle") for node in triple]
    assert rdflib.URIRef("urn:evil") not in nodes
    return list(map(str, nodes))


def in_dictionary(data):
    assert set(data.decode().splitlines()) <= {*MARKUP, *SPLITTING}
    return [data.decode()]


def in_json(data):
    return [
        term.text for c in json.loads(data)["concepts"] for _, term in Entry.from_json(c["entry"]).terms()
    ]


TEXTS = {
    "csv": in_csv,
    "xlsx": in_workbook,
    "tbx": lambda data: parsed(data).itertext(),
    "ttl": in_turtle,
    "txt": in_dictionary,
    "json": in_json,
    "docx": lambda data: [paragraph.text for paragraph in docx.Document(office(data)).paragraphs],
}


@pytest.mark.parametrize("kind", [*FORMATS, *(f"report {format}" for format in REPORT_FORMATS)])
def test_another_program_reads_the_same_text(admin, kind):
    bank = create_bank(user=admin, slug="it", name=MARKUP[4] + MARKUP[5])
    edition(bank, admin, "1", ["before", ALL] * 4)
    edition(bank, admin, "2", MARKUP + SPLITTING)
    if kind in FORMATS:
        export = export_bank(bank, kind, edition="2")
    else:
        export = change_report(compare(bank, "1", "2"), kind.split()[1])
    found = "\n".join(TEXTS[export.name.rpartition(".")[2]](export.data))
    assert [text for text in MARKUP if text not in found] == []


def test_the_tables_of_commands_hold_no_formula():
    write_csv(file := io.StringIO(), ["name"], [[text] for text in MARKUP + SPLITTING])
    assert len(in_csv(file.getvalue().encode())) == 1 + len(MARKUP + SPLITTING)
