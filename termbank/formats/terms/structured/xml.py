"""Reading XML without opening or expanding anything that it names."""

import io
import re
from collections import deque
from collections.abc import Iterator

from lxml import etree

from termbank.errors import UserError
from termbank.formats.files import Decoded
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.xml import CLOSED, refusal

Element = etree._Element
LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_INDENTED_BREAK = re.compile(r"\n[ \t]")


def elements(file: Decoded, *names: str) -> Iterator[Element]:
    """The elements of these names, in any namespace, as each ends. Each is emptied after its turn."""
    for element in _parse(file, [f"{{*}}{name}" for name in names]):
        yield element
        element.clear()


def tree(file: Decoded) -> Element:
    return deque(_parse(file, ["*"]), maxlen=1)[0]


def refuse(file: Decoded, intake: Intake) -> None:
    root = name_of(tree(file))
    raise UserError(f"{file.name} is XML, but not TBX, MultiTerm or SKOS: its root element is “{root}”.")


def _parse(file: Decoded, tags: list[str]) -> Iterator[Element]:
    events = etree.iterparse(
        io.BytesIO(file.text.encode()),
        tag=tags,
        encoding="utf-8",
        remove_comments=True,
        remove_pis=True,
        **CLOSED,
    )
    try:
        for _, element in events:
            yield element
    except etree.XMLSyntaxError as error:
        raise refusal(file.name, events.error_log) from error


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def line_of(element: Element) -> int:
    return element.sourceline or 0


def children(element: Element) -> list[tuple[str, Element]]:
    return [(name_of(child), child) for child in element.iterchildren("*")]


def text_of(element: Element, intake: Intake, *, exact: bool = False) -> str:
    """The text, without inline markup and, unless `exact`, without the file's own indentation."""
    text = element.text or ""
    if len(element):
        text = "".join(element.itertext())
        report_entities(element, intake)
        if any(name != "xref" for name, _ in children(element)):
            intake.report("Inline formatting was removed, and its text kept", line_of(element))
    if exact:
        return text
    if _INDENTED_BREAK.search(text):
        return " ".join(filter(None, (line.strip() for line in text.split("\n"))))
    return text.strip()


def report_entities(element: Element, intake: Intake) -> None:
    for entity in element.iter(etree.Entity):
        intake.report("An entity was left as it is written, not expanded", line_of(entity))
