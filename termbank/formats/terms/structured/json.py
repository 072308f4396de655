"""Reading JSON that a database can store."""

import json
import math
import re
from typing import Any

from termbank.formats.terms.structured.intake import MAX_NESTING

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def load(text: str) -> Any:
    """Raises ValueError, with the cause."""
    try:
        data = json.loads(text)
    except RecursionError:
        raise ValueError(f"it is nested more than {MAX_NESTING} levels deep") from None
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
    raise ValueError(f"it is nested more than {MAX_NESTING} levels deep")


def check_text(text: str) -> None:
    if _UNSTORABLE.search(text):
        raise ValueError("a text holds a null or half a character")
