"""Handing records from the process that read them to the one that stores them.

They travel as the JSON that a bank stores, so this is where every format's entries meet its limits.
"""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from termbank.formats.limits import MAX_BANK_CHARACTERS, MAX_ENTRIES, MAX_ENTRY_CHARACTERS, check_count
from termbank.formats.records import Entry, Json
from termbank.formats.terms.result import Record, TermFile

_NULL = re.compile(r"(?<!\\)(?:\\\\)*+\\u0000")
# A database's integers end at 2³¹, and the revision must have room to rise.
_LAST_REVISION = 1_000_000_000
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


@dataclass
class Received:
    """A `Record` in the form in which it is stored. Most are never needed as an `Entry` again."""

    content: Json
    id: str
    line: int
    revision: int | None
    ours: bool
    approved: bool | None

    @cached_property
    def entry(self) -> Entry:
        return Entry.from_json(self.content)


def send(name: str, result: TermFile[Record]) -> tuple[TermFile[Record], list[bytes]]:
    check_count(name, len(result.records), MAX_ENTRIES, "entries")
    texts, characters = [], 0
    result.records.reverse()
    while result.records:  # each is let go of once it is text
        record = result.records.pop()
        if record.revision and not 0 < record.revision < _LAST_REVISION:
            record = record._replace(revision=None)
        text = _encode([record.entry.to_json(), *record[1:]])
        characters += len(text)
        check_count(name, characters, MAX_BANK_CHARACTERS, "characters")
        if len(text) > MAX_ENTRY_CHARACTERS:
            result.skip(record.line, f"its entry is over {MAX_ENTRY_CHARACTERS:,} characters")
        elif "\\u0000" in text and _NULL.search(text):
            result.skip(record.line, "it holds a null character")
        else:
            texts.append(text.encode())
    return result, texts


def receive(result: TermFile[Any], texts: list[bytes]) -> TermFile[Received]:
    # In one call, the decoder shares the keys between all the entries.
    records = [Received(*fields) for fields in json.loads(b"[%s]" % b",".join(texts))]
    return replace(result, records=records)
