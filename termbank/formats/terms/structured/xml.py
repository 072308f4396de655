"""Reading XML without opening or expanding anything that it names."""

import io
import re
from collections import deque
from collections.abc import Iterator

from lxml import etree

from termbank.errors import UserError
from termbank.formats.files import File
from termbank.formats.terms.structured.intake import Intake

Element = etree._Element
LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_INDENTED_BREAK = re.compile(r"\n[ \t]")


def elements(file: File, intake: Intake, *names: str) -> Iterator[Element]:
    """The elements of these names, in any namespace, as each ends. Each is emptied after its turn."""
    for element in _parse(file, intake, [f"{{*}}{name}" for name in names]):
        yield element
        element.clear()


def tree(file: File, intake: Intake) -> Element:
    return deque(_parse(file, intake, ["*"]), maxlen=1)[0]


def refuse(file: File, intake: Intake) -> None:
    root = name_of(tree(file, intake))
    raise UserError(f"{file.name} is XML, but not TBX, MultiTerm or SKOS: its root element is “{root}”.")


def _parse(file: File, intake: Intake, tags: list[str]) -> Iterator[Element]:
    events = etree.iterparse(
        io.BytesIO(intake.text(file).encode(errors="replace")),
        tag=tags,
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        for _, element in events:
            yield element
    except etree.XMLSyntaxError as error:
        # The exception itself may describe only a consequence of the first error.
        first = next(iter(events.error_log.filter_from_errors()), None)
        line, message = (first.line, first.message) if first else (1, error.msg)
        cause = re.sub(r",? (use|try|see) (XML_PARSE|xmlCtxt).*", "", message).strip(". \n")
        raise UserError(f"{file.name} is not well-formed XML at line {line}: {cause}.") from error


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def line_of(element: Element) -> int:
    return element.sourceline or 0


def children(element: Element) -> Iterator[tuple[str, Element]]:
    return ((name_of(child), child) for child in element.iterchildren("*"))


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
