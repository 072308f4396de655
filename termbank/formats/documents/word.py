"""Word documents: the body with its tables and text boxes, then the footnotes and endnotes.

Tracked changes are read as if accepted. Headers and footers are parts of their own, and are left out.
"""

import re
from collections.abc import Iterator

from lxml import etree

from termbank.errors import UserError
from termbank.formats.archives import open_archive, read_member
from termbank.formats.documents.layout import CODE_FONT
from termbank.formats.documents.text import Text
from termbank.formats.files import File
from termbank.formats.xml import CLOSED, refusal

_PARTS = re.compile(r"word/(document\d?|footnotes|endnotes)\.xml")
_STYLES = "word/styles.xml"
_NOT_PROSE = re.compile(r"(?i)\bcode\b|sourcecode|preformatted|verbatim|^toc \d|código|代码")
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_word(file: File) -> Text:
    with open_archive(file) as archive:
        names = sorted(set(filter(_PARTS.fullmatch, archive.namelist())), key=_reading_order)
        if not names:
            raise UserError(f"{file.name} is not a Word document. Save it as DOCX or PDF.")

        def parse(name: str) -> etree._Element:
            parser: etree.XMLParser = etree.XMLParser(**CLOSED)
            try:
                return etree.fromstring(read_member(archive, archive.getinfo(name)), parser)
            except etree.XMLSyntaxError as error:
                raise refusal(file.name, parser.error_log) from error

        skipped = _skipped_styles(parse(_STYLES)) if _STYLES in archive.namelist() else set()
        found = [item for name in names for item in _paragraphs(parse(name), skipped)]
    # A typewriter font marks code only where the rest of the text has another.
    typed = sum(len(text) for text, code in found if code) > sum(
        len(text) for text, code in found if not code
    )
    return Text.of(text for text, code in found if typed or not code)


def _reading_order(name: str) -> tuple[bool, bool, str]:
    return "notes" in name, "endnotes" in name, name


def _attribute(element: etree._Element | None, name: str) -> str:
    """Word has two namespaces for the same names."""
    attributes = () if element is None else element.attrib.items()
    return next((str(value) for key, value in attributes if str(key).endswith("}" + name)), "")


def _skipped_styles(styles: etree._Element) -> set[str]:
    return {
        _attribute(style, "styleId")
        for style in styles.iter("{*}style")
        if _NOT_PROSE.search(_attribute(style.find("{*}name"), "val"))
    }


def _paragraphs(root: etree._Element, skipped: set[str]) -> Iterator[tuple[str, bool]]:
    """Each paragraph's text, and whether it is all in a typewriter font."""
    # A fallback repeats a text box for old programs.
    etree.strip_elements(root, "{*}Fallback", "{*}del", "{*}moveFrom", "{*}rt", "{*}oMath")
    for paragraph in root.iter("{*}p"):
        if _attribute(paragraph.find("{*}pPr/{*}pStyle"), "val") in skipped:
            continue
        runs = [run for run in paragraph.iter("{*}r") if next(run.iterancestors("{*}p")) is paragraph]
        text = "".join(_text(child) for run in runs for child in run.iterchildren(etree.Element))
        fonts = (_attribute(run.find("{*}rPr/{*}rFonts"), "ascii") for run in runs)
        yield text.strip(), text.isascii() and all(map(CODE_FONT.search, fonts))


def _text(element: etree._Element) -> str:
    name = str(element.tag).rpartition("}")[2]
    return (element.text or "") if name == "t" else _MARKS.get(name, "")
