"""Entries that would add nothing: those that the file repeats, and those that the bank has from elsewhere."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from extraction.languages import pool
from termbank.bank.content import without_relations
from termbank.exchange.content import Texts
from termbank.exchange.matching import Incoming, Known
from termbank.formats.records import Entry
from termbank.formats.terms import Received


def distinct(records: Iterable[Received], problems: list[str]) -> list[Incoming]:
    """The file's entries, with identical rows that have no id merged."""
    entries = []
    first_lines: dict[str, int] = {}
    for entry in map(Incoming.of, records):
        if not entry.id and entry.digest in first_lines:
            problems.append(
                _("Line %(line)d was merged with line %(first)d, which is identical.")
                % {"line": entry.record.line, "first": first_lines[entry.digest]}
            )
        else:
            first_lines[entry.digest] = entry.record.line
            entries.append(entry)
    return entries


def is_listed(entry: Incoming) -> bool:
    """Whether it is only a line of a word list: one term, perhaps with its frequency and tag."""
    if entry.id or len(entry.texts) > 1:
        return False
    [(tag, text)], whole = entry.texts, entry.record.entry
    counts = [item for item in whole.extra if item.get("name") in ("frequency", "tag")]
    return whole == replace(Entry.of(tag, text), extra=counts)


def already_held(
    entries: Sequence[Incoming], concepts: Collection[Known], taken: Collection[Known]
) -> dict[Incoming, Known]:
    """The entries that a concept holds already. One that is `taken` can stand only for a listed term."""
    if not (entries and concepts):
        return {}
    free: defaultdict[Texts | str, list[Known]] = defaultdict(list)
    for known in concepts:
        if known not in taken:
            free[known.texts].append(known)
            free[known.digest].append(known)
    holders = {(pool(tag) or tag, text): known for known in concepts for tag, text in known.texts}
    held, used = {}, set()
    for entry in entries:
        bare = without_relations(entry.content)
        namesakes = free.get(entry.texts, ())
        equal = [known for known in namesakes if without_relations(known.state.content) == bare]
        if found := next((k for k in (*free.get(entry.digest, ()), *equal) if k not in used), None):
            used.add(found)
        elif is_listed(entry):
            [(tag, text)] = entry.texts
            found = holders.get((pool(tag) or tag, text))
        if found:
            held[entry] = found
    return held
