"""Parsing RDF into plain statements, in the file's order."""

import io
import re
from collections import defaultdict
from functools import lru_cache
from typing import Any, NamedTuple, Self
from xml.sax import SAXException

import rdflib
from lxml import etree
from rdflib.exceptions import Error
from rdflib.plugins.parsers.notation3 import BadSyntax

from termbank.errors import UserError
from termbank.formats.files import Decoded
from termbank.formats.limits import too_deep
from termbank.formats.terms.skos.vocabulary import LINK, PREFIXES
from termbank.formats.terms.structured import xml
from termbank.formats.terms.structured.intake import Intake
from termbank.formats.terms.structured.json import check_text

# Without one, rdflib would resolve relative names against the server's working folder.
_BASE = "https://relative.invalid/"
BLANK = "@blank"


class Value(NamedTuple):
    text: str
    language: str
    datatype: str


# Subject -> (property, value). Properties of the namespaces that we know are written with their prefixes.
Statements = dict[str, list[tuple[str, Value]]]


class _Collector(rdflib.Graph):
    """Takes the parser's triples in place of a store, which would be slower and forget their order."""

    def __init__(self) -> None:
        super().__init__()
        self.statements: dict[str, dict[tuple[str, Value], None]] = defaultdict(dict)

    def add(self, triple: Any) -> Self:
        subject, property, node = triple
        if isinstance(node, rdflib.Literal):
            value = Value(str(node), node.language or "", str(node.datatype or ""))
        else:
            value = Value(str(node), "", BLANK if isinstance(node, rdflib.BNode) else LINK)
        check_text(f"{subject}{property}{value.text}{value.datatype}")
        self.statements[str(subject)][_prefixed(str(property)), value] = None
        return self


@lru_cache(maxsize=4096)
def _prefixed(name: str) -> str:
    for prefix, namespace in PREFIXES.items():
        if name.startswith(namespace):
            return f"{prefix}:{name[len(namespace) :]}"
    return name


def from_turtle(file: Decoded) -> Statements:
    return _parse(file.name, file.text, "turtle")


def from_xml(file: Decoded, intake: Intake) -> Statements:
    return _parse(file.name, _without_entities(file, intake), "xml")


def _without_entities(file: Decoded, intake: Intake) -> str:
    """A copy without the document type and its entities, so that rdflib has nothing to open or expand."""
    root = xml.tree(file)
    xml.report_entities(root, intake)
    for element in list(root.iter("*")):
        element.attrib.update(dict(element.attrib))
        if next(element.iterchildren(etree.Entity), None) is not None:
            element.text = "".join(element.itertext())
            del element[:]
    return "\n" * (xml.line_of(root) - 1) + etree.tostring(root, encoding="unicode")


def _parse(name: str, text: str, syntax: str) -> Statements:
    graph = _Collector()
    try:
        graph.parse(io.BytesIO(text.encode()), format=syntax, publicID=_BASE)
    except BadSyntax as error:
        # rdflib's own count of lines runs ahead wherever its parser backtracks.
        line = text.count("\n", 0, error._i if error._i >= 0 else len(text)) + 1
        raise UserError(f"{name} is not valid Turtle at line {line}: {error._why}.") from error
    except RecursionError as error:
        raise too_deep(name) from error
    except (Error, SAXException, ValueError) as error:
        cause = re.sub(r"^\S*?:(\d+):\d+:", r"near line \1,", str(error))
        raise UserError(f"{name} is not valid RDF: {cause[:200]}") from error
    except MemoryError:
        raise
    except Exception as error:  # on text that is cut short, rdflib fails in many ways
        raise UserError(f"{name} is not valid RDF: a statement is broken or unfinished.") from error
    return {subject: list(pairs) for subject, pairs in graph.statements.items()}
