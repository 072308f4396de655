"""Lists with one term on each line."""

import re
from collections.abc import Sequence

from termbank.errors import UserError
from termbank.formats.records import Entry
from termbank.formats.terms.result import TermFile

FREQUENCY = re.compile(r"\t *\d+\s*$")


def read_list(name: str, text: str, languages: Sequence[str]) -> TermFile:
    if len(languages) != 1:
        raise UserError(f"{name} is a plain list of terms, so it needs exactly one language to be given.")
    result = TermFile()
    for number, line in enumerate(text.split("\n"), 1):
        if term := FREQUENCY.sub("", line).strip():
            result.add(Entry.of(languages[0], term), number)
    return result
