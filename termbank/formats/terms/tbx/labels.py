"""Notes that carry what TBX-Basic has no field for: `[name|detail=text] value`.

A name that starts with @ is a field of ours. Labels are read only in our own exports.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import unquote

from termbank.formats.terms.structured.fields import Field

ORIGIN = "Exported from Termbank, bank "
ID_PREFIX = "c"  # an XML id cannot start with a digit
_LABEL = re.compile(r"\[(@?)([^\]]*)\] ?(.*)", re.DOTALL)
_RESERVED = re.compile(r"[%|\]=]|^@")


def label(name: str, value: str, details: Mapping[str, str], *, ours: bool) -> str:
    parts = "".join([f"|{_escape(key)}={_escape(text)}" for key, text in details.items()])
    return f"[{'@' if ours else ''}{_escape(name)}{parts}] {value}"


def unlabel(item: Field) -> Field:
    if not (match := _LABEL.fullmatch(item.value)):
        return item
    name, *parts = match[2].split("|")
    details = {unquote(key): unquote(text) for key, _, text in (part.partition("=") for part in parts)}
    return Field(unquote(name), match[3], item.place, item.details | details, verbatim=not match[1])


@lru_cache(maxsize=4096)
def _escape(text: str) -> str:
    return _RESERVED.sub(lambda match: f"%{ord(match[0]):02X}", text)
