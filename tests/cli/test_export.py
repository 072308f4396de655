"""Exports, and what happens when they come back."""

import json
from pathlib import Path

import pytest

from termbank.accounts.models import Bank
from termbank.accounts.services import operator
from termbank.bank.models import Concept
from termbank.bank.services import create_concept, edit_concept
from termbank.formats.records import Entry, Relation, Section, Statement, Term
from termbank.formats.terms.writing import FORMATS


@pytest.fixture(autouse=True)
def entries(termbank):
    relations = []
    for zh, es in [("存储器", "memoria"), ("高速缓存", "caché"), ("总线", "=SUM(A1)")]:
        odd = [{"name": "origin", "value": "committee", "nested": {"year": 2020}}]
        sections = [
            Section("zh-CN", [Term(zh, "preferred", extra=odd)], [Statement(f"{zh}的定义", "GB 1")]),
            Section("es", [Term(es, gender="feminine")], notes=[Statement("Una"), Statement("Otra", "UNE")]),
        ]
        entry = Entry(sections, ["hardware"], relations, extra=odd)
        added = create_concept(bank=Bank.objects.get(), user=operator(), entry=entry)
        relations = [Relation("broader", str(added.id))]


def contents(slug="ml"):
    return [concept.content for concept in Concept.objects.filter(bank__slug=slug).order_by("id")]


def define(text, definition, slug="ml"):
    concept = Concept.objects.get(bank__slug=slug, terms__text=text)
    concept.entry.sections[0].definitions[0].text = definition
    edit_concept(
        bank=concept.bank,
        user=operator(),
        concept_id=concept.id,
        revision=concept.revision,
        entry=concept.entry,
    )


def export(termbank, format, slug="ml"):
    path = Path(slug + FORMATS[format].suffix)
    termbank("export", slug, "--format", format, "--output", str(path))
    return path


def rewrite(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "docx"])
def test_an_unedited_export_changes_nothing_even_after_edits_in_the_bank(termbank, format):
    path = export(termbank, format)
    define("总线", "新定义")
    before = contents()
    assert (
        termbank("import", "ml", path.name, "-l", "zh") == "0 new, 0 changed, 3 unchanged, 0 in conflict.\n"
    )
    assert contents() == before


@pytest.mark.parametrize("format", ["csv", "tbx", "tbx2", "skos", "json"])
def test_an_edited_export_changes_what_was_edited_and_nothing_else(termbank, format):
    path, expected = export(termbank, format), contents()
    rewrite(path, "caché", "antememoria")
    expected[1]["sections"][1]["terms"][0]["text"] = "antememoria"
    assert termbank("import", "ml", path.name).startswith("0 new, 1 changed, 2 unchanged")
    assert contents() == expected
    assert termbank("import", "ml", path.name).startswith("0 new, 0 changed, 3 unchanged")
    termbank("undo", "ml")
    assert termbank("import", "ml", path.name).startswith("0 new, 1 changed")


def test_an_entry_changed_on_both_sides_is_a_conflict(termbank):
    path = export(termbank, "csv")
    rewrite(path, "总线的定义", "表里的定义")
    define("总线", "库里的定义")
    before = contents()
    assert termbank("import", "ml", path.name) == "0 new, 0 changed, 2 unchanged, 1 in conflict.\n"
    assert "表里的定义" in termbank.stderr
    assert contents() == before
    assert "exported from this bank" in termbank.error("import", "ml", path.name, "--retire-missing")


def test_a_row_added_without_an_id_is_a_new_entry(termbank):
    path = export(termbank, "csv")
    rows = path.read_text("utf-8").splitlines()
    rows.insert(1, rows[1][36:].replace("存储器", "寄存器").replace("memoria", "registro"))
    path.write_text("\n".join(rows), "utf-8")
    assert termbank("import", "ml", path.name).startswith("1 new, 0 changed, 3 unchanged")
    assert termbank("import", "ml", path.name).startswith("0 new, 0 changed, 4 unchanged")


@pytest.mark.parametrize("format", ["csv", "json"])
def test_another_banks_ids_never_touch_that_bank(termbank, format):
    path, before = export(termbank, format), contents()
    termbank("create", "copy")
    assert termbank("import", "copy", path.name).startswith("3 new")
    rewrite(path, "caché", "antememoria")
    assert termbank("import", "copy", path.name).startswith("0 new, 1 changed, 2 unchanged")
    assert contents() == before


@pytest.mark.parametrize("fresh_installation", [False, True])
def test_json_out_in_and_out_is_identical(termbank, fresh_installation):
    define("总线", "第二版")
    path = export(termbank, "json")
    ids = set(Concept.objects.values_list("id", flat=True))
    if fresh_installation:
        Bank.objects.all().delete()
    termbank("create", "copy")
    termbank("import", "copy", path.name)
    again = export(termbank, "json", "copy")
    assert json.loads(again.read_bytes())["concepts"] == json.loads(path.read_bytes())["concepts"]
    assert (
        ids == {concept.id for concept in Bank.objects.get(slug="copy").concepts.all()}
    ) == fresh_installation
    for file in (path, again):
        assert termbank("import", "copy", file.name).startswith("0 new, 0 changed, 3 unchanged")


def test_a_copys_revisions_are_not_taken_for_the_originals(termbank):
    termbank("create", "copy")
    termbank("import", "copy", export(termbank, "json").name)
    define("总线", "原库的定义")
    define("总线", "副本的定义", "copy")
    assert termbank("import", "ml", export(termbank, "json", "copy").name).endswith("1 in conflict.\n")


def test_losses_go_to_standard_error_and_a_bad_format_writes_nothing(termbank):
    assert termbank("export", "ml", "--format", "jieba", "-o", "words.txt") == ""
    assert termbank.stderr
    assert "not an export format" in termbank.error("export", "ml", "--format", "pdf", "-o", "ml.pdf")
    assert not Path("ml.pdf").exists()
