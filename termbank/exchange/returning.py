"""Our own exports coming back: what was edited in the file, applied to the entry that was exported."""

import io
from collections.abc import Iterator, Mapping, Sequence
from uuid import uuid4

from termbank.exchange.matching import Incoming
from termbank.formats.files import File
from termbank.formats.records import Entry, Json
from termbank.formats.terms import Received, TermFile, merge_edited_row, read
from termbank.formats.terms.pairing import counterparts
from termbank.formats.terms.writing import FORMATS, About, Item, write

# What identifies an item in each list that is edited item by item.
_NAMED_BY = {"sections": "language"} | dict.fromkeys(("terms", "definitions", "notes", "examples"), "text")


def is_whole(file: TermFile[Received]) -> bool:
    """Whether the format holds all of every entry."""
    return file.format == FORMATS["json"].label


def merge_all(
    file: TermFile[Received], bases: Mapping[Incoming, Sequence[Json]]
) -> dict[Incoming, list[Json]]:
    """For each entry, each of the contents that it may have been exported from, with the file's edits."""
    if is_whole(file) or not bases:
        return {entry: [entry.content] * len(contents) for entry, contents in bases.items()}
    if file.columns:
        columns = tuple(file.columns)
        return {
            entry: [
                merge_edited_row(Entry.from_json(c), entry.record.entry, columns).to_json() for c in contents
            ]
            for entry, contents in bases.items()
        }
    exported = _read_back(file, [content for contents in bases.values() for content in contents])
    return {
        entry: [_patch(content, next(exported), entry.content) for content in contents]
        for entry, contents in bases.items()
    }


def _read_back(file: TermFile[Received], contents: Sequence[Json]) -> Iterator[Json]:
    """What each entry would be after a trip through the file's format."""
    format = "skos" if "SKOS" in file.format else "tbx2" if "2008" in file.format else "tbx"
    items = [Item(str(uuid4()), 1, Entry.from_json(content), True) for content in contents]
    # A writer leaves out a link whose target it is not given.
    targets = {link.target for item in items for link in item.entry.relations}
    others = [Item(target, 1, Entry.of("en", "target"), True) for target in targets]
    written = io.BytesIO()
    write(format, [*items, *others], About("", file.origin), written)
    records = read(File(f"bank{FORMATS[format].suffix}", written.getvalue())).records
    found = {record.id: record.content for record in records}
    return (found.get(item.id) or item.entry.to_json() for item in items)


def _patch(base: Json, exported: Json, returned: Json) -> Json:
    """The base, changed wherever what returned differs from what was exported."""
    patched = dict(base)
    for name in exported | returned:
        before, after = exported.get(name), returned.get(name)
        if before == after:
            continue
        if name in _NAMED_BY:
            after = _patch_items(base.get(name, []), before or [], after or [], _NAMED_BY[name])
        elif isinstance(before or after, list):
            removed = [item for item in before or () if item not in (after or ())]
            kept = [item for item in base.get(name, ()) if item not in removed]
            after = kept + [item for item in after or () if item not in (before or ())]
        patched[name] = after
    return {name: value for name, value in patched.items() if value}


def _patch_items(base: list[Json], exported: list[Json], returned: list[Json], key: str) -> list[Json]:
    sent, back = _counterparts(base, exported, key), _counterparts(exported, returned, key)
    patched = [
        _patch(item, exported[sent[index]], returned[back[sent[index]]]) if index in sent else item
        for index, item in enumerate(base)
        if index not in sent or sent[index] in back
    ]
    return patched + [item for index, item in enumerate(returned) if index not in back.values()]


def _counterparts(old: list[Json], new: list[Json], key: str) -> dict[int, int]:
    """Places in `new` by those in `old`."""
    olds, news = ([item.get(key) for item in items] for items in (old, new))
    return counterparts(dict(enumerate(news)), olds, reworded=key == "text")
