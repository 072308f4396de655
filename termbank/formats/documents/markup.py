"""HTML, and Markdown by way of it."""

import re
from collections.abc import Iterator

from lxml import etree, html
from markdown_it import MarkdownIt

from termbank.errors import UserError
from termbank.formats.documents.layout import flow
from termbank.formats.documents.text import Text
from termbank.formats.files import File, decode

_NOT_PROSE = etree.XPath(
    """//head | //script | //style | //template | //noscript | //pre | //svg | //math | //nav | //button
    | //select | //rt | //rp | //body/header | //body/footer
    | //*[@hidden or @role="navigation" or @role="contentinfo"]"""
)
_INLINE = re.compile(
    "a|abbr|b|bdi|bdo|big|cite|code|data|del|dfn|em|font|i|img|ins|kbd|label|mark|q|ruby|s|samp|small|span"
    "|strong|sub|sup|time|tt|u|var|wbr"
)
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n")
_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_html(file: File) -> Text:
    return _read(file, decode(file))


def read_markdown(file: File) -> Text:
    return _read(file, _markdown.render(_FRONT_MATTER.sub("", decode(file))))


def _read(file: File, markup: str) -> Text:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.encode(errors="replace") or b" ", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UserError(f"{file.name} is damaged, or nested too deeply to read.")
    if root is None:
        return Text.of([])
    for element in _NOT_PROSE(root):
        if element is not root:
            element.drop_tree()
    return Text.of(map(flow, _blocks(next(root.iter("main"), root))))


def _blocks(root: html.HtmlElement) -> Iterator[str]:
    parts: list[str] = []
    for event, element in etree.iterwalk(root, ("start", "end")):
        if not _INLINE.fullmatch(str(element.tag)):
            yield "".join(parts)
            parts = []
        parts.append((element.text if event == "start" else element.tail) or "")
