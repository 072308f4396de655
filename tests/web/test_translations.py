"""The catalogues are whole, and each reader gets their language."""

import ast
import re
from gettext import GNUTranslations

import polib
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from scripts.messages import CATALOGUES, ROOT, messages
from termbank.review.selectors import queue
from termbank.review.services import start_run
from termbank.web import relayed

each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parts[-3])


def placeholders(text):
    return sorted(re.findall(r"%\(\w+\)\w|%%|%|\{\w+\}|</?\w+>", text))


@each_catalogue
def test_the_catalogue_holds_the_messages_of_the_source(path):
    listed, used = (
        {entry.msgid_with_context for entry in found} for found in (polib.pofile(path), messages())
    )
    assert listed == used, "Run make messages."


@each_catalogue
def test_every_message_is_translated_with_its_placeholders_and_compiled(path):
    with path.with_suffix(".mo").open("rb") as file:
        compiled = set(GNUTranslations(file)._catalog.values())
    for entry in polib.pofile(path):
        assert entry.translated(), entry.msgid
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(text) == placeholders(entry.msgid), entry.msgid
            assert text in compiled, "Run make install."


def test_each_relayed_message_is_still_worded_so_where_it_is_raised():
    paths = [path for folder in ("termbank", "extraction") for path in (ROOT / folder).rglob("*.py")]
    texts = "\n".join(
        node.value
        for path in paths
        if path.name != "relayed.py"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    for message in relayed.MESSAGES:
        for words in relayed.PLACEHOLDER.split(message)[::2]:
            assert words.strip(": ") in texts, message


def test_several_refusals_are_translated_and_an_unknown_one_is_kept():
    with translation.override("es"):
        assert relayed.translate("a b.txt is empty. 100%.rtf is an RTF file. Save it as DOCX. Odd.") == (
            "a b.txt está vacío. 100%.rtf es un archivo RTF. Guárdelo como DOCX. Odd."
        )


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "a.pdf has more than the limit of 10,000 pages."),
        ("es", "a.pdf supera el límite de 10\xa0000 páginas."),
        ("zh-hans", "a.pdf 超过了 10000 页的上限。"),
    ],
)
def test_a_limit_is_named_in_the_readers_words_and_numerals(language, expected):
    with translation.override(language):
        assert relayed.translate("a.pdf has more than the limit of 10,000 pages.") == expected


def test_a_refused_file_is_explained_in_the_browsers_language(client, editor):
    client.force_login(editor)
    upload = {"uploads": SimpleUploadedFile("a.rtf", b"{\\rtf1 x}"), "language": "zh"}
    response = client.post("/banks/it/documents/", upload, headers={"accept-language": "zh-CN"}, follow=True)
    assert "a.rtf 是 RTF 文件" in response.text


def test_a_jobs_message_is_shown_in_each_readers_language(client, extracted, editor):
    run = start_run(bank=extracted, user=editor, language="zh", background=False)
    extracted.jobs.filter(pk=run.job_id).update(status="running", message="Finding candidates")
    client.force_login(editor)
    assert (
        "Buscando candidatos"
        in client.get(f"/banks/it/runs/{run.pk}/", headers={"accept-language": "es"}).text
    )


def test_dates_read_one_way_and_numbers_as_the_language_writes_them(client, extracted, editor):
    assert not [path for path in ROOT.glob("templates/**/*.html") if "|date" in path.read_text("utf-8")]
    client.force_login(editor)
    assert re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d UTC", client.get("/banks/it/import/").text)
    key = queue(extracted, "zh")[0].key
    page = client.get("/banks/it/review/zh/evidence/", {"id": key}, headers={"accept-language": "es"}).text
    assert set(re.findall(r">\d([.,])\d+<", page)) == {","}


def test_one_rows_verdict_is_in_the_singular(client, extracted, editor):
    client.force_login(editor)
    assert (
        'data-accepted="Aceptado"' in client.get("/banks/it/review/", headers={"accept-language": "es"}).text
    )


def test_the_switch_returns_only_to_our_own_pages(client, db):
    assert client.post("/language/", {"interface": "es", "next": "//example.invalid/"}).url == "/"
    assert "Iniciar sesión" in client.get("/signin/").text
