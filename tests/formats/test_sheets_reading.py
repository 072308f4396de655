"""Tables and lists as people make them."""

import io
import json
import zipfile
from collections import Counter

import pytest
from xlsxwriter import Workbook

from termbank.errors import UserError
from termbank.formats.files import File, load
from termbank.formats.tags import normalise_tag
from termbank.formats.terms import Column, NeedsLanguages, Options, read

CLEAN = "zh,es,definición\n神经网络,red neuronal,Modelo de capas\n激活函数,función de activación,No lineal\n"


def parse(text, *languages, name="terms.csv", **options):
    return read(File(name, text.encode() if isinstance(text, str) else text), languages, Options(**options))


def entries(result):
    return [record.entry for record in result.records]


def terms(result):
    return [[(tag, term.text) for tag, term in entry.terms()] for entry in entries(result)]


def workbook(**sheets):
    file = io.BytesIO()
    with Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("csv/crowdin-glossary.csv", []),
        ("csv/immersive_tech_zh-CN.csv", ["en"]),
        ("csv/immersive_tech_zh-CN.csv", ["en", "zh-CN"]),
        ("csv/ms_terms_en_zhCN.csv", []),
        ("encodings/wordlist_gbk.txt", ["zh"]),
        ("omegat/glossary_es.txt", ["en", "es"]),
        ("omegat/glossary_zh_CN.txt", ["en", "zh-CN"]),
        ("omegat/testUTF16LE.txt", ["en", "fr"]),
        ("xlsx/iev_sample-file-large.xlsx", []),
        ("xlsx/iev_sample-file.xlsx", []),
        ("zh-lists/THUOCL_IT.txt", ["zh"]),
        ("zh-lists/jieba_userdict.txt", ["zh"]),
    ],
)
def test_real_files_give_their_counts(shared, name, languages):
    expected = json.loads((shared / "formats/expected.json").read_text("utf-8"))[name]
    given = dict(zip(("source", "target"), languages, strict=False))
    result = read(load(shared / "formats" / name), languages)
    assert len(result.records) == expected["concepts"]
    assert Counter(tag for row in terms(result) for tag, _ in row) == {
        given.get(tag) or normalise_tag(tag): count for tag, count in expected["terms"].items()
    }


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", " , "),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Glosario,,\nFecha:,2027-01-01,\n,,\n" + CLEAN + ",,\n",
        "术语\n" + CLEAN,
        "".join(f",{line},\n" for line in CLEAN.splitlines()),
        CLEAN.replace("zh,es,definición", "中文术语,Término en español,DEFINICION"),
        CLEAN.replace("zh,es,definición", "术语（中文）,ES,Definition [es]"),
        CLEAN.encode("gb18030"),
        CLEAN.replace("red ", "red\xa0"),
        f"```csv\n{CLEAN}```\n",
        workbook(Notes=[["Read me"]], Terms=[["Title"], [], *(row.split(",") for row in CLEAN.splitlines())]),
    ],
    ids=range(13),
)
def test_another_way_of_saving_gives_the_clean_result(data):
    assert entries(parse(data)) == entries(parse(CLEAN))


def test_a_definition_goes_with_the_terms_in_its_script_and_a_last_status_with_the_row():
    text = "术语,英文,定义,状态,审定人\n内存,memory,存放数据的部件,许用,甲\n"
    with pytest.raises(NeedsLanguages, match="术语") as refusal:
        parse(text)
    assert refusal.value.sample[0][0] == "内存"
    (entry,) = entries(parse(text, "zh"))
    assert [len(section.definitions) for section in entry.sections] == [1, 0]
    assert [term.acceptability for _, term in entry.terms()] == ["admitted", "admitted"]
    assert entry.extra == [{"name": "审定人", "value": "甲"}]


def test_the_mapping_is_reported_and_can_be_corrected():
    text = "en,Glosa,zh\nbus,colectivo,匯流排\n"
    assert parse(text).columns[1] == Column("Glosa", "extra", "")
    result = parse(text, columns={1: Column("Glosa", "term", "es_AR")}, languages={"zh": "zh-TW"})
    assert terms(result) == [[("en", "bus"), ("es-AR", "colectivo"), ("zh-TW", "匯流排")]]


def test_rows_of_one_id_are_one_entry_and_each_skipped_row_is_listed():
    result = parse("id,idioma,término,estado\n1,eng,bus,raro\n1,中文,总线,首选\n2,??,x,\n3,en,,\n4,,y,\n")
    assert terms(result) == [[("en", "bus"), ("zh", "总线")]]
    assert sorted(problem[:6] for problem in result.problems) == ["Line 2", "Line 4", "Line 5", "Line 6"]


def test_every_sheet_is_read_and_numbers_stay_as_typed():
    data = workbook(A=[["en", "zh"], [304, "不锈钢"]], B=[["es"], [802.11]])
    assert terms(parse(data, name="a.xlsx")) == [[("en", "304"), ("zh", "不锈钢")], [("es", "802.11")]]


def test_an_open_document_spreadsheet_is_read():
    cell = (
        '<table:table-cell office:value-type="{}" office:value="304"><text:p>{}</text:p></table:table-cell>'
    )
    row = f"<table:table-row>{cell.format('float', 304)}</table:table-row>"
    rows = f'<table:table table:name="A">{row}</table:table>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{rows}</office:document-content>")
    result = parse(file.getvalue(), "en", name="a.ods")
    assert (result.format, terms(result)) == ("ODS", [[("en", "304")]])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#include \t 33\n数组 \t 20\n", ["#include", "数组"]),
        ("# a comment\n云存储 5\nEdge 节点 20 nz\n台北\n", ["云存储", "Edge 节点", "台北"]),
        ("词语\t词频\n数组\t20\n指针\t9\n", ["数组", "指针"]),
        ("ISO 9001\nWindows 10\nWi-Fi 6\n", ["ISO 9001", "Windows 10", "Wi-Fi 6"]),
        ("术语\n安卓 12\n类型, 长度\n数组\n", ["术语", "安卓 12", "类型, 长度", "数组"]),
    ],
)
def test_a_list_keeps_its_terms_whole(text, expected):
    assert terms(parse(text, "zh", name="list.txt")) == [[("zh", term)] for term in expected]


@pytest.mark.parametrize("first", ["to\t到", "name\t名称", "IT\t信息技术", '"smart" grid\t智能电网'])
def test_a_glossary_keeps_a_first_row_that_looks_like_a_header(first):
    result = parse(f"{first}\nbus\t总线\tnot the vehicle\n", "en", "zh", name="glossary.txt")
    assert [text for _, text in terms(result)[0]] == first.split("\t")
    assert entries(result)[1].extra == [{"name": "comment", "value": "not the vehicle"}]


def test_a_damaged_workbook_is_named():
    with pytest.raises(UserError, match="damaged"):
        parse(workbook(A=[["en"], ["bus"]])[:900], name="a.xlsx")


def test_an_empty_column_keeps_its_language():
    found = parse("cloud,,nube\nnode,,nodo\n", "en", "zh", "es")
    assert terms(found) == [[("en", "cloud"), ("es", "nube")], [("en", "node"), ("es", "nodo")]]


def test_a_stray_cell_in_the_far_corner_is_refused_before_the_sheet_is_loaded():
    with Workbook(file := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["zh", "es"])
        sheet.write("XFD1048576", "x")
    with pytest.raises(UserError, match="Delete what lies outside the table"):
        parse(file.getvalue(), name="terms.xlsx")


def test_a_tag_with_a_space_and_decomposed_accents_read_as_the_clean_ones():
    found = parse("Zh Cn,es,Definition Zh Cn\n函数,funcio\u0301n,映射\n")
    assert entries(found) == entries(parse("zh-CN,es,definition zh-CN\n函数,función,映射\n"))
