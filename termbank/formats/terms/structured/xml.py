"""Reading XML without opening or expanding anything that it names."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager

from lxml import etree

from termbank.errors import UserError
from termbank.formats.files import File
from termbank.formats.terms.structured.intake import Intake

Element = etree._Element
LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_INDENTED_BREAK = re.compile(r"\n[ \t]")


def elements(file: File, intake: Intake, *names: str) -> Iterator[Element]:
    """The elements of these names, in any namespace, as each ends. It is emptied when the next is asked for."""
    with _well_formed(file):
        for _, element in _parse(file, intake, [f"{{*}}{name}" for name in names]):
            yield element
            element.clear()


def tree(file: File, intake: Intake) -> Element:
    with _well_formed(file):
        events = _parse(file, intake, ["*"])
        for _, element in events:
            root = element
    return root


def refuse(file: File, intake: Intake) -> None:
    root = name_of(tree(file, intake))
    raise UserError(f"{file.name} is XML, but not TBX, MultiTerm or SKOS: its root element is “{root}”.")


def _parse(file: File, intake: Intake, tags: list[str]) -> Iterator[tuple[str, Element]]:
    return etree.iterparse(
        io.BytesIO(intake.text(file).encode(errors="replace")),
        tag=tags,
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )


@contextmanager
def _well_formed(file: File) -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        cause = re.sub(r"[,.]? line \d+, column \d+$|,? (use|try|see) (XML_PARSE|xmlCtxt).*", "", error.msg)
        raise UserError(
            f"{file.name} is not well-formed XML at line {error.lineno or 1}: {cause.strip()}."
        ) from error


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
        if any(inner.tag is not etree.Entity and name_of(inner) != "xref" for inner in element):
            intake.report("Inline formatting was removed, and its text kept", line_of(element))
    if exact:
        return text
    if _INDENTED_BREAK.search(text):
        return " ".join(filter(None, (line.strip() for line in text.split("\n"))))
    return text.strip()


def report_entities(element: Element, intake: Intake) -> None:
    for entity in element.iter(etree.Entity):
        intake.report("An entity was left as it is written, not expanded", line_of(entity))
