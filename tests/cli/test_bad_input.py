import os
import re
from pathlib import Path

import pytest

from termbank.accounts.models import Bank
from termbank.corpus.models import Document
from termbank.formats.limits import MAX_UPLOAD_BYTES
from termbank.history.models import ChangeSet
from termbank.review.models import Run

FILES = {
    "picture.txt": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "empty.txt": b" \n",
    "broken.zip": b"not a zip",
    "english.txt": b"The network is trained on the data, and then it is tested with the rest of it. " * 20,
    "quote.csv": b'en,es\n"cache,memoria\nbus,bus\n',
}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("stats nowhere", "no bank named “nowhere”"),
        ("create ml", "already a bank"),
        ("create a/b", "slug"),
        ("import ml missing.txt -l zh", "missing.txt"),
        ("import ml terms.txt", "language"),
        ("import ml terms.txt -l chinese", "not a language tag"),
        ("import ml picture.txt -l zh", "binary"),
        ("import ml empty.txt -l zh", "no terms"),
        ("import ml quote.csv", "quoting"),
        ("add ml texts -l de", "cannot be analysed"),
        ("add ml texts missing -l zh", "missing"),
        ("add ml picture.txt -l zh", "binary"),
        ("add ml empty.txt -l zh", "empty"),
        ("add ml nothing -l zh", "corpus is empty"),
        ("add ml broken.zip -l zh", "damaged"),
        ("add ml english.txt -l zh", "Chinese"),
        ("propose ml -l zh", "corpus is empty"),
        ("propose ml -l zh --method magic", "no method"),
        ("candidates ml -l zh", "Nothing has been extracted"),
        ("components ml -l zh --output out.pdf", ".csv or .xlsx"),
        ("decide ml -l zh", "at least one term"),
        ("decide ml -l zh --accept=", "cannot be empty"),
        ("decide ml -l zh --accept 模型 --reject 模型", "two different verdicts"),
        ("undo ml", "nothing to undo"),
        ("adduser operator", "kept for the command line"),
        ("token nobody", "no user"),
    ],
)
def test_the_cause_is_named_in_one_line_and_nothing_is_saved(termbank, command, cause):
    Path("nothing").mkdir()
    for name, data in FILES.items():
        Path(name).write_bytes(data)
    assert cause in termbank.error(*command.split())
    assert Bank.objects.count() == 1
    assert not any(model.objects.exists() for model in (ChangeSet, Document, Run))


@pytest.mark.parametrize("command", [("add", "ml"), ("extract",)])
def test_a_file_past_the_limit_is_named_while_the_rest_go_on(termbank, command):
    with Path("texts/video.mp4").open("wb") as file:
        file.truncate(MAX_UPLOAD_BYTES + 1)
    assert re.search("3 added, 0 already there, 1 skipped|权重衰减", termbank(*command, "texts", "-l", "zh"))
    assert "Skipped: video.mp4 is larger than the limit" in termbank.stderr
    assert "larger than the limit" in termbank.error(*command, "texts/video.mp4", "-l", "zh")


def test_a_folder_that_cannot_be_listed_is_named(termbank, monkeypatch):
    def scandir(path, real=os.scandir):
        if Path(path).name == "closed":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    Path("texts/closed").mkdir()
    monkeypatch.setattr(os, "scandir", scandir)
    assert "3 added, 0 already there, 1 skipped" in termbank("add", "ml", "texts", "-l", "zh")
    assert "closed: Permission denied" in termbank.stderr


def test_a_word_document_is_not_taken_for_a_damaged_workbook(termbank):
    termbank("import", "ml", "terms.txt", "-l", "zh")
    termbank("export", "ml", "--format", "docx", "-o", "ml.docx")
    assert "is a Word document" in termbank.error("import", "ml", "ml.docx")


def test_an_empty_cycle_is_named(termbank):
    termbank("add", "ml", "texts", "-l", "zh")
    termbank("cycle", "ml", "next")
    assert "open cycle, “next”" in termbank.error("propose", "ml", "-l", "zh")


def test_an_unreadable_file_is_named_while_the_rest_go_on(termbank):
    Path("texts/picture.txt").write_bytes(FILES["picture.txt"])
    assert termbank("add", "ml", "texts", "-l", "zh") == "3 added, 0 already there, 1 skipped.\n"
    assert "picture.txt is a binary file" in termbank.stderr
