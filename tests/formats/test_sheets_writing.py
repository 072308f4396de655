"""Exported sheets and dictionaries, and their way back."""

import copy
import csv
import io

import jieba
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from termbank.errors import UserError
from termbank.formats.files import File
from termbank.formats.records import ACCEPTABILITIES, LIVES, Entry, Relation, Section, Statement, Term
from termbank.formats.terms import merge_edited_row, read
from termbank.formats.terms.writing import About, Item, write

AWKWARD = ["=SUM(A1)", "-ase", "<b>", "007", "'tis", "'=1", "''007", "{=1}", "<r>a&b</r>", "_x0041_", "1-2"]
AWKWARD += ["TRUE", "SEPT2", "@home", '"a", b;c', "#define", "a\nb", "1e5", "retired", "http://a.example"]
AWKWARD += ["a;=1", "a;'=1", "a\n- b", 'a\t"@b']
SEEDED = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def exported(format, entries):
    file = io.BytesIO()
    items = [Item(str(number), number + 1, entry, True) for number, entry in enumerate(entries, 1)]
    losses = write(format, items, About("Bank", "b-1"), file)
    return File(f"bank.{format}", file.getvalue()), losses


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return File("edited.csv", text.getvalue().encode("utf-8-sig"))


def banks(texts, extra, relations):
    optional = st.just("") | texts
    extras = st.lists(extra, max_size=2)
    term = st.builds(Term, texts, st.sampled_from(ACCEPTABILITIES), *[optional] * 4, extras)
    statements = st.lists(st.builds(Statement, texts, optional), max_size=2)
    strings = st.lists(texts, max_size=2)
    tags = st.sampled_from(["zh-CN", "en", "es-419", "id", "no", "yue"])
    section = st.builds(
        Section, tags, st.lists(term, min_size=1, max_size=3), *[statements] * 3, strings, extras
    )
    sections = st.lists(section, min_size=1, max_size=2, unique_by=lambda section: section.language)
    entry = st.builds(Entry, sections, strings, relations, st.sampled_from(LIVES), extras)
    return st.lists(entry, min_size=1, max_size=3)


CLEAN = st.sampled_from(AWKWARD) | st.text("a中ñ'=0,;\" \t\n", min_size=1, max_size=6).map(str.strip).filter(
    bool
)
ROUGH = CLEAN | CLEAN.map(" {}\r\n\x01".format)


@pytest.mark.parametrize("format", ["xlsx", "csv"])
@SEEDED
@given(banks(CLEAN, st.fixed_dictionaries({"name": st.just("Term [en]"), "value": CLEAN}), st.builds(list)))
def test_a_sheet_gives_back_what_it_holds(format, entries):
    file, losses = exported(format, entries)
    result = read(file)
    assert (losses, result.problems, result.origin) == ([], [], "b-1")
    for number, (record, entry) in enumerate(zip(result.records, entries, strict=True), 1):
        assert (record.id, record.revision, record.ours) == (str(number), number + 1, True)
        record.entry.sections.sort(
            key=lambda section: [s.language for s in entry.sections].index(section.language)
        )
        assert record.entry == entry


@pytest.mark.parametrize("format", ["xlsx", "csv"])
@SEEDED
@given(
    banks(
        ROUGH,
        st.fixed_dictionaries({"name": CLEAN, "value": ROUGH}, optional={"element": CLEAN}),
        st.lists(st.builds(Relation, st.just("broader"), st.just("1")), max_size=1),
    )
)
def test_an_unedited_sheet_changes_nothing(format, entries):
    result = read(exported(format, entries)[0])
    for record, entry in zip(result.records, entries, strict=True):
        assert merge_edited_row(copy.deepcopy(entry), record.entry, result.columns) == entry


def test_awkward_terms_stay_text_in_either_format_and_when_a_workbook_is_saved_as_csv():
    entries = [Entry.of("en", text) for text in AWKWARD]
    workbook, text = exported("xlsx", entries)[0], exported("csv", entries)[0]
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(workbook.data)).get_sheet_by_index(
        0, load_merged_cells=False
    )
    assert [row[2] for row in sheet.to_python()[1:]] == AWKWARD
    assert text.data.startswith(b"\xef\xbb\xbf")
    assert all(cell in text.data for cell in (b",'=SUM(A1),", b",'007,", b",'SEPT2,", b",'tis,"))
    for file in (workbook, text, as_csv(sheet.to_python())):
        assert [record.entry for record in read(file).records] == entries


def test_an_edit_updates_its_cells_and_keeps_the_rest():
    hidden = [{"name": "created", "value": "2020", "element": "date"}]
    english = Section("en", [Term("buss", extra=hidden), Term("trunk", "deprecated")], [Statement("Wires")])
    entry = Entry([english, Section("zh", [Term("总线")])], relations=[Relation("broader", "7")])
    file, losses = exported("csv", [entry])
    assert len(losses) == 2
    (row,) = csv.DictReader(io.StringIO(file.data.decode("utf-8-sig")))
    row = {header: cell for header, cell in row.items() if "[zh]" not in header}
    row |= {"Term [en]": "bus", "Term 2 [en]": "", "Definition [en]": "", "西班牙语": "bus de datos"}
    result = read(as_csv([row, row.values()]))
    assert merge_edited_row(entry, result.records[0].entry, result.columns) == Entry(
        [
            Section("en", [Term("bus", extra=hidden)]),
            entry.sections[1],
            Section("es", [Term("bus de datos")]),
        ],
        relations=entry.relations,
    )
    with pytest.raises(UserError, match="Rows 2 and 3"):
        read(as_csv([row, row.values(), row.values()]))


@SEEDED
@given(st.lists(st.text("云算aZ6 #+,", min_size=1, max_size=6).map(str.strip).filter(bool), unique=True))
def test_a_dictionary_comes_back_as_jieba_reads_it(texts):
    file, losses = exported("jieba", [Entry.of("zh", text) for text in ["云计算", *texts]])
    words = file.data.decode().splitlines()
    assert [jieba.re_userdict.match(word)[1] for word in words] == words
    assert set(words) <= {"云计算", *texts}
    assert (len(words) <= len(texts)) == any("misread" in loss for loss in losses)
    assert [record.entry for record in read(file, ["zh"]).records] == [Entry.of("zh", word) for word in words]


def test_jieba_loads_the_dictionary_and_keeps_its_terms_whole(tmp_path):
    retired = Entry([Section("zh", [Term("旧词")])], life="retired")
    file, losses = exported("jieba", [Entry.of("zh-CN", "权重衰减"), Entry.of("en", "decay"), retired])
    assert (file.data.decode(), len(losses)) == ("权重衰减\n", 3)
    (tmp_path / "base.txt").write_text("使用 9\n权重 9\n衰减 9\n", "utf-8")
    cutter = jieba.Tokenizer(str(tmp_path / "base.txt"))
    cutter.tmp_dir = str(tmp_path)
    cutter.load_userdict(io.BytesIO(file.data))
    assert cutter.lcut("使用权重衰减") == ["使用", "权重衰减"]
