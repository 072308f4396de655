"""Plain text. Form feeds separate pages, and blank lines paragraphs; without any, each line is one."""

import re
from dataclasses import replace

from termbank.formats.documents.layout import Line, first_word, reflow
from termbank.formats.documents.text import Text
from termbank.formats.files import File, decode
from termbank.formats.limits import (
    MAX_DOCUMENT_CHARACTERS,
    MAX_PAGES,
    MAX_TEXT_BYTES,
    check_count,
    check_size,
)

_BLANK_LINE = re.compile(r"\n\s*\n")
_LINE_END = re.compile(r"\n")
_SENTENCE_ENDS = tuple(".!?:;。！？：；)）")
WRAP_COLUMNS = range(36, 133)


def read_plain(file: File) -> Text:
    check_size(file.name, len(file.data), MAX_TEXT_BYTES)
    text = decode(file).text.strip()
    check_count(file.name, len(text), MAX_DOCUMENT_CHARACTERS, "characters")
    check_count(file.name, text.count("\f") + 1, MAX_PAGES, "pages")
    margin = _wrap_margin(text)
    if margin or "\f" in text:
        found = Text.of(reflow([_lines(page, margin) for page in text.split("\f")]))
        return found if "\f" in text else replace(found, pages=[])
    breaks = list(_BLANK_LINE.finditer(text)) or _LINE_END.finditer(text)
    return Text(text, [], [0, *(match.end() for match in breaks)])


def _columns(line: str) -> int:
    """A Chinese character takes two columns, and three bytes."""
    return len(line) + (len(line.encode(errors="replace")) - len(line)) // 2


def _wrap_margin(text: str) -> int:
    """The column at which lines were wrapped, or 0: many end near it, and most of those in mid-sentence."""
    lines = sorted(filter(None, text.split("\n")), key=len)
    margin = _columns(lines[len(lines) * 9 // 10]) if len(lines) > 3 else 0
    if margin not in WRAP_COLUMNS:
        return 0
    long = [line for line in lines if 0.8 * margin <= _columns(line) <= 1.1 * margin]
    broken = sum(not line.rstrip().endswith(_SENTENCE_ENDS) and line.count("\t") == 0 for line in long)
    prose = any(mark in line[:-1] for line in long for mark in (". ", "。"))
    return margin if prose and broken >= max(3, len(lines) / 3, 0.6 * len(long)) else 0


def _lines(page: str, margin: int) -> list[Line]:
    rows = page.strip().split("\n")
    longest = max(map(len, [*rows, " " * (margin // 2 + 1)]))
    lines = []
    for number, row in enumerate(rows):
        if text := row.strip():
            following = rows[number + 1].strip() if number + 1 < len(rows) else None
            word = first_word(following or "")
            # Some programs wrap by columns, and some count a Chinese character as one.
            filled = max((_columns(row) + len(word) + 2) / (margin or 1), (len(row) + len(word)) / longest)
            full = bool(margin) and following != "" and filled >= 0.93
            lines.append(Line(text, full, marginal=number in (0, len(rows) - 1)))
    return lines
