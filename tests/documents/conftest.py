"""The sample texts, saved as people save them."""

import io
import re
import textwrap
from html import escape

import docx
import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.platypus import Paragraph, Preformatted, SimpleDocTemplate

from termbank.demo.loading import SAMPLES

CODE = "def balance(nodes):\n    return min(nodes, key=load)"


class Saver:
    def paragraphs(self, language):
        paths = sorted((SAMPLES / "texts" / language).iterdir())
        return [line for path in paths for line in path.read_text("utf-8").splitlines() if line]

    def txt(self, paragraphs):
        return "\n\n".join(paragraphs).encode()

    def wrapped(self, paragraphs):
        width = 38 if re.search("[一-鿿]", paragraphs[0]) else 72
        return self.txt([textwrap.fill(text, width) for text in paragraphs])

    def md(self, paragraphs):
        return self.txt(["---\ntitle: Draft\n---", *paragraphs, f"```python\n{CODE}\n```"])

    def html(self, paragraphs):
        body = "".join(f"<p><b>{escape(text[:1])}</b>{escape(text[1:])}</p>" for text in paragraphs)
        return f"<!doctype html><title>Site</title><nav>Home</nav>{body}<pre>{CODE}</pre>".encode()

    def docx(self, paragraphs):
        document = docx.Document()
        document.sections[0].header.paragraphs[0].text = "Running head"
        for text in paragraphs[:-1]:
            document.add_paragraph(text)
        document.add_table(1, 1).cell(0, 0).text = paragraphs[-1]
        document.add_paragraph().add_run(CODE).font.name = "Courier New"
        document.save(file := io.BytesIO())
        return file.getvalue()

    def pdf(self, paragraphs, **options):
        chinese = re.search("[一-鿿]", paragraphs[0])
        pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
        font = {"fontName": "STSong-Light", "wordWrap": "CJK"} if chinese else {}
        style = ParagraphStyle("text", fontSize=11, leading=16, spaceAfter=8, **font)

        def furniture(canvas, document):
            canvas.drawString(72, 800, f"Running head {document.page}")
            canvas.drawString(300, 30, f"- {document.page} -")

        story = [Paragraph(escape(text), style) for text in paragraphs]
        story.append(Preformatted(CODE, ParagraphStyle("code", fontName="Courier")))
        SimpleDocTemplate(file := io.BytesIO(), **options).build(story, furniture, furniture)
        return file.getvalue()


@pytest.fixture(scope="session")
def save():
    return Saver()
