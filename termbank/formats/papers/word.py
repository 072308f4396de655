"""A Word file written as a stream: a tree of a million paragraphs would take minutes and gigabytes."""

import io
import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from extraction.languages import pool
from termbank.formats.papers.styles import styles
from termbank.formats.xml import FORBIDDEN

TAB = "<w:r><w:tab/></w:r>"

_SCHEMAS = "http://schemas.openxmlformats.org"
_OFFICE = f"{_SCHEMAS}/officeDocument/2006/relationships"
_NAMESPACES = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_OFFICE}"'
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_MEDIA = "application/vnd.openxmlformats-"
_LINE_END = re.compile("\r\n?|\n")
_TEXT = '<w:t xml:space="preserve">'
_EAST_ASIAN = {
    "zh": ("zh-CN", "SimSun"),
    "zh-Hant": ("zh-TW", "PMingLiU"),
    "ja": ("ja-JP", "MS Mincho"),
    "ko": ("ko-KR", "Batang"),
}
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")


def visible(text: str) -> str:
    """XML cannot hold most control characters, so each becomes its symbol, such as ␇."""
    return FORBIDDEN.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", text)


def run(text: str, language: str = "", style: str = "") -> str:
    """The only way in for text."""
    if not text:
        return ""
    markup = escape(text, quote=False)
    if not markup.isprintable():
        markup = _LINE_END.sub(f"</w:t><w:br/>{_TEXT}", visible(markup))
        markup = markup.replace("\t", f"</w:t><w:tab/>{_TEXT}")
    return f"<w:r>{_properties(language, style)}{_TEXT}{markup}</w:t></w:r>"


@lru_cache(maxsize=1024)
def _properties(language: str, style: str) -> str:
    found = f'<w:rStyle w:val="{style}"/>' if style else ""
    base = language.partition("-")[0]
    if east := _EAST_ASIAN.get(pool(language) or base):
        found += f'<w:rFonts w:hint="eastAsia" w:eastAsia="{east[1]}"/><w:lang w:eastAsia="{east[0]}"/>'
    elif base in _RIGHT_TO_LEFT:
        found += f'<w:rtl/><w:lang w:bidi="{escape(language)}"/>'
    elif language:
        found += f'<w:lang w:val="{escape(language)}"/>'
    return found and f"<w:rPr>{found}</w:rPr>"


def paragraph(style: str, *runs: str) -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(runs)}</w:p>'


def bookmark(place: int, runs: str) -> str:
    return f'<w:bookmarkStart w:id="{place}" w:name="_entry{place}"/>{runs}<w:bookmarkEnd w:id="{place}"/>'


def link(place: int, runs: str) -> str:
    return f'<w:hyperlink w:anchor="_entry{place}">{runs}</w:hyperlink>'


def end_section(columns: int = 1, start: str = "continuous") -> str:
    """Closes what came since the last one, and says how that began and how many columns it has."""
    return f"<w:p><w:pPr>{_section(columns, start)}</w:pPr></w:p>"


def _section(columns: int, start: str) -> str:
    return (
        f'<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:type w:val="{start}"/>'
        '<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1300" w:right="1440" w:bottom="1300" '
        'w:left="1440" w:header="700" w:footer="700" w:gutter="0"/>'
        f'<w:cols w:num="{columns}" w:space="720"/></w:sectPr>'
    )


def write_document(file: BinaryIO, title: str, paragraphs: Iterable[str]) -> None:
    """A4 pages, with the title and the page number at the foot."""
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for name, content in _parts(title).items():
            archive.writestr(name, _DECLARATION + content)
        with io.TextIOWrapper(archive.open("word/document.xml", "w"), "utf-8") as body:
            body.write(f"{_DECLARATION}<w:document {_NAMESPACES}><w:body>")
            body.writelines(paragraphs)
            body.write(f"{_section(1, 'continuous')}</w:body></w:document>")


def _parts(title: str) -> dict[str, str]:
    page = f'<w:fldSimple w:instr="PAGE">{run("1")}</w:fldSimple>'
    kinds = {"document": "document.main", "styles": "styles", "settings": "settings", "footer": "footer"}
    overrides = "".join(
        f'<Override PartName="/word/{name}.xml" '
        f'ContentType="{_MEDIA}officedocument.wordprocessingml.{kind}+xml"/>'
        for name, kind in kinds.items()
    )
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_MEDIA}package.relationships+xml"/>{overrides}'
        f'<Override PartName="/docProps/core.xml" ContentType="{_MEDIA}package.core-properties+xml"/>'
        "</Types>",
        "_rels/.rels": _relationships(
            document=(f"{_OFFICE}/officeDocument", "word/document.xml"),
            core=(f"{_SCHEMAS}/package/2006/relationships/metadata/core-properties", "docProps/core.xml"),
        ),
        "docProps/core.xml": f'<cp:coreProperties xmlns:cp="{_SCHEMAS}/package/2006/metadata/core-properties"'
        f' xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{escape(visible(title))}</dc:title>'
        "</cp:coreProperties>",
        "word/_rels/document.xml.rels": _relationships(
            **{name: (f"{_OFFICE}/{name}", f"{name}.xml") for name in ("styles", "settings", "footer")}
        ),
        "word/styles.xml": f"<w:styles {_NAMESPACES}>{styles()}</w:styles>",
        # Without this, Word opens the file in its compatibility mode.
        "word/settings.xml": f'<w:settings {_NAMESPACES}><w:compat><w:compatSetting w:val="15" '
        'w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word"/></w:compat>'
        "</w:settings>",
        "word/footer.xml": f"<w:ftr {_NAMESPACES}>{paragraph('Footer', run(title), TAB, page)}</w:ftr>",
    }


def _relationships(**targets: tuple[str, str]) -> str:
    items = "".join(
        f'<Relationship Id="{name}" Type="{kind}" Target="{target}"/>'
        for name, (kind, target) in targets.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{items}</Relationships>'
