"""PDF: lines from PDFium, with their places on the page telling which of them run on."""

import ctypes
import math
import re
import unicodedata
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium

from termbank.errors import UserError
from termbank.formats.documents.layout import BROKEN, CODE_FONT, Line, first_word, flow, reflow
from termbank.formats.documents.text import Text
from termbank.formats.files import File
from termbank.formats.limits import MAX_PAGES, check_count

MARGIN = 0.12
"""The share of the page, at top and bottom, in which running heads are looked for."""
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
# Ligatures, and the radicals that some fonts give in place of the characters they look like.
_LOOKALIKE = re.compile("[\ufb00-\ufb06\u2f00-\u2fdf]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff]")


class _Row(NamedTuple):
    text: str
    left: float
    right: float
    size: float
    marginal: bool
    code: bool


def read_pdf(file: File) -> Text:
    try:
        with closing(pdfium.PdfDocument(file.data)) as document:
            check_count(file.name, len(document), MAX_PAGES, "pages")
            pages = [_read_page(page) for page in document]
    except pdfium.PdfiumError as error:
        locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        cause = "is encrypted. Save a copy without its password" if locked else "is a damaged PDF file"
        raise UserError(f"{file.name} {cause}.") from error
    scanned = sum(is_scan for _, is_scan in pages)
    if pages and scanned == len(pages):
        raise UserError(f"{file.name} is scanned: its pages are pictures. Run text recognition (OCR) on it.")
    rows = [row for page, _ in pages for row in page]
    # A typewriter font marks code only where the rest of the text has another.
    typed = sum(row.code for row in rows) > 0.8 * len(rows)
    lines = [_lines([row for row in page if typed or not row.code]) for page, _ in pages]
    warning = f"{file.name}: {scanned} of its {len(pages)} pages are pictures, and were not read."
    return Text.of(reflow(lines), warning if scanned else "")


def _read_page(page: pdfium.PdfPage) -> tuple[list[_Row], bool]:
    """Its lines, and whether it is a picture with next to no text."""
    with closing(page), closing(page.get_textpage()) as characters:
        text, height = characters.get_text_range(), page.get_height()
        # PDFium counts in UTF-16, where a rare character takes two places.
        rows, index, done = [], 0, 0
        for match in _LINE.finditer(text):
            first = index + _units(text[done : match.start()])
            index, done = first + _units(match[0]), match.end()
            if clean := _clean(match[0]):
                rows.append(_row(characters, clean, first, index - 1, height))
        pictures = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
        return rows, len(text.strip()) < 20 and next(pictures, None) is not None


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _clean(text: str) -> str:
    text = _CONTROL.sub("", text.replace("\x02", BROKEN))
    return flow(_LOOKALIKE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text))


def _row(characters: pdfium.PdfTextPage, text: str, first: int, last: int, page_height: float) -> _Row:
    ends = [min(index, characters.count_chars() - 1) for index in (first, last)]
    (left, bottom, _, top), (_, _, right, _) = (characters.get_charbox(index, loose=True) for index in ends)
    marginal = not MARGIN < (top + bottom) / 2 / page_height < 1 - MARGIN
    code = text.isascii() and all(
        CODE_FONT.search(_font(characters, index)) for index in (*ends, sum(ends) // 2)
    )
    return _Row(text, left, right, _size(characters, ends[0]), marginal, code)


def _size(characters: pdfium.PdfTextPage, index: int) -> float:
    """Some programs write every font at size 1, and scale it."""
    matrix = pdfium.raw.FS_MATRIX()
    pdfium.raw.FPDFText_GetMatrix(characters, index, matrix)
    return float(pdfium.raw.FPDFText_GetFontSize(characters, index)) * math.hypot(matrix.c, matrix.d)


def _font(characters: pdfium.PdfTextPage, index: int) -> str:
    name = ctypes.create_string_buffer(128)
    pdfium.raw.FPDFText_GetFontInfo(characters, index, name, len(name), None)
    return name.value.decode("latin-1")


def _lines(rows: list[_Row]) -> list[Line]:
    lines = []
    for number, row in enumerate(rows):
        # The nearest lines of its column show where that ends. The longest may be a title across columns.
        near = rows[max(number - 5, 0) : number + 6]
        rights = sorted(other.right for other in near if other.left <= row.right or other is row)
        edge = rights[-2 if len(rights) > 3 else -1]
        following = next((other for other in rows[number + 1 :] if other.marginal <= row.marginal), row)
        needed = (len(first_word(following.text)) * 0.55 + 2) * row.size
        wide = row.right - row.left > 9 * row.size
        heading = row.size > 1.1 * following.size and len(row.text) < len(following.text)
        lines.append(Line(row.text, wide and not heading and edge - row.right < needed, row.marginal))
    return lines
