import io
import zipfile
from functools import cache

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from extraction.pipeline import extract
from termbank.errors import UserError
from termbank.formats.archives import unpack
from termbank.formats.documents import read
from termbank.formats.files import File

WORD = '<w:{0} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{1}</w:{0}>'


@cache
def best(text, language):
    return {proposal.term for proposal in extract([text], language, limit=100)}


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def drawn(*pages):
    """A PDF from lines of text; a page of None is a picture."""
    canvas = Canvas(file := io.BytesIO())
    for lines in pages:
        if lines is None:
            canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 500, 800)
        for number, line in enumerate(lines or ()):
            canvas.drawString(72, 700 - 15 * number, line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.mark.parametrize("language", ["zh", "es"])
@pytest.mark.parametrize("form", ["wrapped", "md", "html", "docx", "pdf"])
def test_one_text_gives_the_same_candidates_in_every_format(save, language, form):
    paragraphs = save.paragraphs(language)
    plain = read(File("a.txt", save.txt(paragraphs)))
    text = read(File(f"a.{form}", getattr(save, form)(paragraphs)))
    assert text.digest == plain.digest
    assert len(text.paragraphs) <= 1.05 * len(plain.paragraphs)
    assert len(best(text.text, language) & best(plain.text, language)) >= 95


def test_a_pdf_keeps_its_pages(save):
    paragraphs = save.paragraphs("es")
    text = read(File("a.pdf", save.pdf(paragraphs)))
    assert text.page_at(0) == 1
    assert text.page_at(text.text.index(paragraphs[-1][:30])) == len(text.pages) > 3


def test_words_broken_at_line_ends_are_mended():
    lines = [
        "A peer-to-peer overlay spreads copies, and this asynchronous repli-",
        "cation needs no leader, which is the reason that we call it a peer-",
        "to-peer system, and why it has been built upon the TCP and the Wi-",
        "Fi standards, all of which are there to keep the whole overlay-",
        "wide state in step.",
    ]
    for file in (
        File("a.pdf", drawn(lines)),
        File("a.txt", "\n".join([*lines, "", "It works. So it does. " * 3]).encode()),
    ):
        text = read(file).text
        assert "asynchronous replication needs" in text
        assert "a peer-to-peer system" in text
        assert "Wi-Fi standards" in text
        assert "overlay-wide" in text


def test_a_list_of_lines_is_not_joined():
    lines = [
        f"{name} management of the distributed object storage"
        for name in ("key", "user", "log", "risk", "node")
    ]
    assert read(File("a.txt", "\n".join(lines).encode())).text.split("\n") == lines


def test_word_footnotes_and_tracked_changes():
    body = """<w:p><w:r><w:t>load </w:t></w:r><w:ins><w:r><w:t>balancer</w:t></w:r></w:ins>
        <w:del><w:r><w:delText>spreader</w:delText></w:r></w:del></w:p>"""
    parts = {
        "word/footnotes.xml": WORD.format("footnotes", "<w:p><w:r><w:t>A note.</w:t></w:r></w:p>"),
        "word/document.xml": WORD.format("document", body),
    }
    assert read(File("a.docx", zipped(parts))).text == "load balancer\n\nA note."


def test_a_file_that_cannot_be_read_is_named_with_its_cause(save):
    whole = save.pdf(["Secret text."])
    causes = {
        "is scanned": File("a.pdf", drawn(None, None)),
        "is encrypted": File("a.pdf", save.pdf(["Secret text."], encrypt="password")),
        "is a damaged PDF": File("a.pdf", whole[:200]),
        "is damaged": File("a.docx", save.docx(["Text."])[:500]),
        "is not a Word document": File("a.odt", zipped({"content.xml": ""})),
        "is encrypted or in an old Office format": File("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600)),
        "is empty": File("a.html", b"<html><script>go()</script></html>"),
    }
    for cause, file in causes.items():
        with pytest.raises(UserError, match=f"^{file.name} {cause}"):
            read(file)


def test_a_partly_scanned_pdf_is_read_with_a_warning():
    text = read(File("a.pdf", drawn(["The cloud is a pool of servers."], None)))
    assert "cloud" in text.text
    assert "1 of its 2 pages" in text.warning


@pytest.mark.parametrize(
    ("name", "encoding"), [("云计算/概述.txt", "gbk"), ("資訊安全.txt", "big5"), ("guía de año.txt", "cp850")]
)
def test_names_in_a_zip_made_on_windows(name, encoding):
    raw = name.encode(encoding)
    data = zipped({"x" * len(raw): "text"}).replace(b"x" * len(raw), raw)
    assert [file.name for file in unpack(File("a.zip", data))] == [name]


def test_a_stray_control_character_does_not_make_a_text_binary():
    assert read(File("a.txt", b"The cloud is a pool of servers. " * 20 + b"one\x01two")).text.endswith(
        "one two"
    )
