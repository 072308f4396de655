"""Reading JSON that a database can store."""

import json
import math
import re
from typing import Any

from termbank.formats.limits import MAX_NESTING, too_deep

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def load(name: str, text: str) -> Any:
    """Raises ValueError, with the cause, unless a limit is the cause."""
    try:
        data = json.loads(text)
    except RecursionError:
        raise too_deep(name) from None
    level = [data]
    for _ in range(MAX_NESTING):
        below: list[Any] = []
        for value in level:
            if isinstance(value, str):
                check_text(value)
            elif isinstance(value, dict):
                below += value
                below += value.values()
            elif isinstance(value, list):
                below += value
            elif isinstance(value, float) and not math.isfinite(value):
                raise ValueError("a number is not finite")
        if not (level := below):
            return data
    raise too_deep(name)


def check_text(text: str) -> None:
    if _UNSTORABLE.search(text):
        raise ValueError("a text holds a null or half a character")
