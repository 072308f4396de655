"""What every use of XML shares: parsing that opens nothing, its errors, and the characters XML lacks."""

import re
from typing import Any

from lxml import etree

from termbank.errors import UserError
from termbank.formats.limits import too_deep

CLOSED: dict[str, Any] = {"resolve_entities": False, "load_dtd": False, "no_network": True}
"""A parser's options under which no file or address is opened, and no entity in text is expanded."""
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DEPTH = re.compile(r"Excessive depth in document: (\d+)")


def refusal(name: str, log: "etree._ListErrorLog") -> UserError:
    """From the parser's first error, since the later ones are its consequences."""
    first = next(iter(log.filter_from_errors()), None)
    line, message = (first.line, first.message) if first else (1, "it has no element")
    if first and first.type == etree.ErrorTypes.ERR_NO_MEMORY:
        raise MemoryError
    if depth := _DEPTH.match(message):
        return too_deep(name, int(depth[1]))
    cause = re.sub(r",? (use|try|see) (XML_PARSE|xmlCtxt).*", "", " ".join(message.split())).strip(". ")
    return UserError(f"{name} is not well-formed XML at line {line}: {cause}.")
