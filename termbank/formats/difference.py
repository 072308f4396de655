"""What changed between two entries, field by field, with a redline for each text. It uses no database."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from termbank.formats.records import Entry, Extra, Statement

SAME, REMOVED, ADDED = "same", "removed", "added"
# A word, a space or any other single character; unspaced scripts have no words.
_TOKEN = re.compile(r"[^\W\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f]+|\s+|.", re.DOTALL)
# Matching is quadratic, so past this many tokens a text is shown as replaced whole.
MOST_TOKENS = 2000


class Piece(NamedTuple):
    kind: str
    text: str


class Difference(NamedTuple):
    """One value that was added (`before` is empty), removed (`after` is) or changed."""

    field: str
    language: str
    about: str
    """The term, or the number of the statement, that the value belongs to."""
    before: str
    after: str

    @property
    def redline(self) -> list[Piece]:
        return redline(self.before, self.after)


def redline(before: str, after: str) -> list[Piece]:
    """Word by word, and character by character in Chinese."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    steps: Sequence[tuple[str, int, int, int, int]] = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= MOST_TOKENS:
        steps = SequenceMatcher(str.isspace, old, new, autojunk=False).get_opcodes()
    pieces: list[Piece] = []
    for step, start, end, new_start, new_end in steps:
        gone, come = "".join(old[start:end]), "".join(new[new_start:new_end])
        pieces += [Piece(SAME, gone)] if step == "equal" else [Piece(REMOVED, gone), Piece(ADDED, come)]
    return [piece for piece in pieces if piece.text]


def differences(before: Entry, after: Entry, names: Mapping[str, str] | None = None) -> list[Difference]:
    """Empty only if the two say the same. `names` gives the words to show for the ids of related concepts."""
    old, new = _fields(before), _fields(after)
    languages = [section.language for section in (*after.sections, *before.sections)] + [""]
    found = []
    for place in sorted(new | old, key=lambda place: languages.index(place[1])):
        for gone, come in _changed(old.get(place, []), new.get(place, [])):
            if names and any(place[0] == link.type for link in (*before.relations, *after.relations)):
                gone, come = names.get(gone, gone), names.get(come, come)
            found.append(Difference(*place, gone, come))
    return found


def extra_lines(extra: Extra) -> list[str]:
    return [f"{item.get('name', '')}: {item.get('value', '')}" for item in extra]


def _changed(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    if old == new:
        return  # as most fields are, and a matcher is slow to set up
    for step, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if step != "equal":
            yield from zip_longest(old[start:end], new[new_start:new_end], fillvalue="")


def _fields(entry: Entry) -> dict[tuple[str, str, str], list[str]]:
    """The values under each field, language and owner."""
    fields: dict[tuple[str, str, str], list[str]] = {}

    def put(field: str, tag: str, about: str, *values: str) -> None:
        fields.setdefault((field, tag, about), []).extend(filter(None, values))

    def put_statements(field: str, tag: str, statements: list[Statement]) -> None:
        put(field, tag, "", *(item.text for item in statements))
        for number, item in enumerate(statements, 1):
            put(f"{field}_source", tag, str(number) if number > 1 else "", item.source)

    for section in entry.sections:
        tag = section.language
        put("term", tag, "", *(term.text for term in section.terms))
        for term in section.terms:
            for name in ("acceptability", "part_of_speech", "type", "gender", "usage_note"):
                put(name, tag, term.text, getattr(term, name))
            put("extra", tag, term.text, *extra_lines(term.extra))
        put_statements("definition", tag, section.definitions)
        put_statements("example", tag, section.examples)
        put_statements("note", tag, section.notes)
        put("source", tag, "", *section.sources)
        put("extra", tag, "", *extra_lines(section.extra))
    put("subject", "", "", *entry.subjects)
    for link in entry.relations:
        put(link.type, "", "", link.target)
    put("life", "", "", entry.life if entry.sections else "")
    put("extra", "", "", *extra_lines(entry.extra))
    return fields
