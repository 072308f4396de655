"""HTML, and Markdown by way of it."""

import re
from collections.abc import Iterator

from lxml import etree, html
from markdown_it import MarkdownIt

from termbank.formats.documents.layout import flow
from termbank.formats.documents.text import Text
from termbank.formats.files import File, decode
from termbank.formats.limits import MAX_NESTING, too_deep
from termbank.formats.xml import refusal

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
# A list takes two levels, and the parser drops in silence what lies deeper than it is allowed to go.
_DEEPEST = 2 * MAX_NESTING + 3
_markdown = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])


def read_html(file: File) -> Text:
    return _read(file, decode(file).text)


def read_markdown(file: File) -> Text:
    tokens = _markdown.parse(_FRONT_MATTER.sub("", decode(file).text))
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise too_deep(file.name)
    return _read(file, _markdown.renderer.render(tokens, _markdown.options, {}))


def _read(file: File, markup: str) -> Text:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = etree.fromstring(markup.encode() or b" ", parser)
    except etree.XMLSyntaxError as error:
        raise refusal(file.name, parser.error_log) from error
    if fatal := parser.error_log.filter_from_fatals():
        raise refusal(file.name, fatal)
    if root is None:
        return Text.of([])
    for element in _NOT_PROSE(root):
        if element is not root:
            # Removing it would rewrite the text after it, and lxml refuses to write control characters.
            element.clear(keep_tail=True)
            element.tag = "span"
    return Text.of(map(flow, _blocks(next(root.iter("main"), root))))


def _blocks(root: html.HtmlElement) -> Iterator[str]:
    parts: list[str] = []
    for event, element in etree.iterwalk(root, ("start", "end")):
        if not _INLINE.fullmatch(str(element.tag)):
            yield "".join(parts)
            parts = []
        parts.append((element.text if event == "start" else element.tail) or "")
