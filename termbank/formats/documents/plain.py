import re

from termbank.formats.documents.text import Text
from termbank.formats.files import File, decode

_BLANK_LINE = re.compile(r"\n\s*\n")
_LINE_END = re.compile(r"\n")


def read_plain(file: File) -> Text:
    """Form feeds separate pages. Blank lines separate paragraphs; without any, each line is one."""
    text = decode(file).strip()
    breaks = list(_BLANK_LINE.finditer(text)) or _LINE_END.finditer(text)
    pages = [match.end() for match in re.finditer("\f", text)]
    return Text(text, [0, *pages] if pages else [], [0, *(match.end() for match in breaks)])
