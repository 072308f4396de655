import json
from pathlib import Path

import pytest

from termbank.bank.models import Concept

CLEAN = """zh,es,definición
神经网络,red neuronal,Modelo de capas
激活函数,función de activación,Función no lineal
"""


def contents():
    return [concept.content for concept in Concept.objects.order_by("id")]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace(",", ";").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n").encode(),
        ("Glosario de 2027\n\n" + CLEAN).encode(),
        CLEAN.replace("zh,es,definición", "中文,Term [es],DEFINITION").encode(),
    ],
    ids=["semicolons", "excel-unicode-text", "empty-rows", "title", "other-headings"],
)
def test_a_file_as_people_save_it_gives_the_clean_result(termbank, data):
    Path("clean.csv").write_text(CLEAN, "utf-8")
    termbank("import", "ml", "clean.csv")
    clean = contents()
    assert clean[0]["sections"][1] == {
        "language": "es",
        "terms": [{"text": "red neuronal"}],
        "definitions": [{"text": "Modelo de capas"}],
    }
    termbank("undo", "ml")
    Path("saved.csv").write_bytes(data)
    termbank("import", "ml", "saved.csv")
    assert contents() == clean


def test_a_list_in_gbk_is_read_and_a_repeat_changes_nothing(termbank):
    Path("gbk.txt").write_bytes(Path("terms.txt").read_text("utf-8").encode("gbk"))
    assert termbank("import", "ml", "gbk.txt", "-l", "zh_cn").startswith("3 new")
    assert termbank("import", "ml", "terms.txt", "-l", "zh-CN").startswith("0 new, 0 changed, 3 unchanged")


def test_columns_without_a_header_take_the_languages_given(termbank):
    Path("pairs.csv").write_text("IT,信息技术\nneural network,神经网络\n", "utf-8")
    assert "2 columns" in termbank.error("import", "ml", "pairs.csv", "-l", "en")
    termbank("import", "ml", "pairs.csv", "-l", "en", "-l", "zh")
    assert json.loads(termbank("stats", "ml", "--json")) == {"concepts": 2, "terms": {"en": 2, "zh": 2}}


def test_an_id_updates_an_entry_only_where_a_term_is_shared(termbank):
    for rows, outcome in [
        ("c1,cache,Fast memory", "1 new, 0 changed"),
        ("c1,cache,Small fast memory", "0 new, 1 changed"),
        ("c1,quasar,A bright nucleus", "1 new, 0 changed"),
    ]:
        Path("bank.csv").write_text(f"id,en,definition\n{rows}\n")
        assert termbank("import", "ml", "bank.csv").startswith(outcome)


def test_deprecated_terms_add_no_counts(termbank):
    Path("bank.csv").write_text("en,status\nmain memory,preferred\ncore memory,Deprecated\n")
    termbank("import", "ml", "bank.csv")
    counts = {
        row["component"]: (row["first"], row["last"]) for row in termbank.rows("components", "ml", "-l", "en")
    }
    assert counts == {"main": ("1", "0"), "memory": ("0", "1")}


def test_an_import_is_approved_unless_it_is_a_draft_or_a_dry_run(termbank):
    termbank("import", "ml", "terms.txt", "-l", "zh", "--dry-run")
    assert not contents()
    termbank("import", "ml", "terms.txt", "-l", "zh", "--draft")
    assert {concept.is_draft for concept in Concept.objects.all()} == {True}
    termbank("undo", "ml")
    termbank("import", "ml", "terms.txt", "-l", "zh")
    assert {concept.is_draft for concept in Concept.objects.all()} == {False}
