"""What a reader accepts, either database stores. Most of these files come from the fuzzer."""

import json
from random import Random

import pytest

from termbank.corpus.services import add_documents
from termbank.corpus.texts import text_of
from termbank.editions.services import publish
from termbank.errors import UserError
from termbank.exchange.exporting import export_bank
from termbank.exchange.services import import_file
from termbank.formats.limits import MAX_TERM_LENGTH
from termbank.formats.records import Entry
from termbank.formats.terms import Options
from tests.limits.samples import TURTLE, YAML, saved


@pytest.fixture
def imported(bank, admin):
    def imported(data, name="upload", **options):
        data = data.encode() if isinstance(data, str) else data
        return import_file(bank=bank, user=admin, name=name, data=data, **options)

    return imported


def native(*entries, **fields):
    concepts = [{"entry": entry, **fields} for entry in entries]
    return json.dumps({"format": "termbank", "version": 1, "bank": {"id": "b"}, "concepts": concepts})


@pytest.mark.parametrize("language", ["zh", "zh-TW", "es", "en", "ko"])
def test_the_longest_terms_fit_every_index(imported, bank, admin, language):
    # Random characters, because PostgreSQL compresses a long key before it measures it.
    blocks = [(0x20000, 0x2A6D6), (0x4E00, 0x9FA5), (0xAC00, 0xD7A3), (0x1F80, 0x1FAF), (0x10400, 0x10427)]
    random = Random(1)
    terms = ["".join(chr(random.randint(*block)) for _ in range(MAX_TERM_LENGTH)) for block in blocks]
    too_long = ["x" * (MAX_TERM_LENGTH + 1), "\ufdfa" * 100]
    report = imported("\n".join([*terms, f"{terms[0][:-5]} nodo", *too_long]), languages=[language])
    assert report.new == publish(bank=bank, user=admin, name="1").concepts == 6
    assert [f"over {MAX_TERM_LENGTH} characters" in problem for problem in report.problems] == [True, True]


def test_a_null_in_a_workbook_costs_only_its_row(imported):
    report = imported(saved("bank.xlsx", ("xl/sharedStrings.xml", "año-luz", "a_x0000_b")))
    assert report.new == 2
    assert "Line 5 was skipped: it holds a null character." in report.problems


@pytest.mark.parametrize("escape", ["\\u0000", "\\ud800"])
@pytest.mark.parametrize("text", [TURTLE, native(Entry.of("es", "nodo").to_json())], ids=["turtle", "json"])
def test_an_escaped_null_or_half_character_is_refused(imported, text, escape):
    with pytest.raises(UserError, match="null or half a character"):
        imported(text.replace("nodo", escape))


def test_a_file_name_with_them_is_stored_without(imported, bank, admin):
    name = "a\0\udc80" * 2000
    assert imported(YAML, name).changeset.reason.endswith("a\ufffd\ufffd")
    report = add_documents(bank=bank, user=admin, files=[(name, b"El nodo de la red.")], language="es")
    assert report.added[0].name.endswith("a\ufffd\ufffd")


@pytest.mark.parametrize(("data", "encoding"), [("nodo".encode("utf-16-le"), "utf-8"), (b"+2AA-", "utf-7")])
def test_a_named_encoding_lets_neither_through(imported, data, encoding):
    with pytest.raises(UserError, match=f"not valid {encoding}"):
        imported(data, options=Options(encoding=encoding), languages=["es"])


def test_an_empty_definition_leaves_its_source(imported, bank):
    section = {"language": "es", "terms": [{"text": "nodo"}]}
    imported(native({"sections": [section | {"definitions": [{"text": "", "source": "UNE"}]}]}))
    assert bank.concepts.get().content["sections"] == [section | {"sources": ["UNE"]}]


def test_a_link_without_a_target_is_reported(imported):
    entry = Entry.of("es", "nodo").to_json() | {"relations": [{"type": "broader", "target": ""}]}
    report = imported(native(entry))
    assert (report.new, report.problems) == (1, ["A link without a target was skipped: concept 1."])


def test_odd_fields_a_huge_revision_and_a_repeated_id_survive_an_export(imported, bank):
    imported(YAML)
    entries = [Entry.of("es", text).to_json() | {"extra": [{"name": []}]} for text in ("bus", "red")]
    assert imported(native(*entries, id="1", revision=2**40)).new == 2
    again = imported(export_bank(bank, "json").data)
    assert (again.unchanged, again.problems) == (3, [])


def test_a_control_character_after_what_is_left_out_of_a_page(bank, admin):
    page = b"<html><p>El no<script>x</script>do de la red.&#12;&#27;</p></html>"
    [document] = add_documents(bank=bank, user=admin, files=[("a.html", page)], language="es").added
    assert text_of(document).text.startswith("El nodo de la red.")
