"""The valid entries as a Word document, with an index for each language."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import BinaryIO

from termbank.formats.papers.entries import entry_paragraphs
from termbank.formats.papers.word import TAB, bookmark, end_section, link, paragraph, run, write_document
from termbank.formats.papers.wording import wording
from termbank.formats.records import VALID
from termbank.formats.sorting import sort_key
from termbank.formats.terms.losses import Losses
from termbank.formats.terms.writing import About, Item


def write_vocabulary(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    """Entries without a number are numbered in order. Returns what the document leaves out."""
    valid = [item for item in items if item.entry.life == VALID]
    numbered = [item._replace(number=item.number or str(place)) for place, item in enumerate(valid, 1)]
    write_document(file, f"{about.name} {about.edition}".strip(), _paragraphs(numbered, about))
    losses = Losses()
    losses["Retired and superseded entries left out"] = len(items) - len(valid)
    losses["Relations left out"] = sum(len(item.entry.relations) for item in valid)
    return ["A Word document is for reading: it has no ids, term types or kept fields.", *losses.messages()]


def _paragraphs(items: Sequence[Item], about: About) -> Iterator[str]:
    used = Counter(section.language for item in items for section in item.entry.sections)
    tags = sorted(used, key=lambda tag: (about.language not in (tag, tag.partition("-")[0]), -used[tag]))
    lead = tags[0] if tags else about.language
    words = wording(lead)
    yield paragraph("Title", run(about.name, lead))
    if about.edition:
        yield paragraph("Subtitle", run(words.edition.format(about.edition), lead))
    yield paragraph("Heading1", run(words.entries, lead))
    indexes: defaultdict[str, list[tuple[str, str, int, bool]]] = defaultdict(list)
    for place, item in enumerate(items):
        draft = "" if item.approved else run(f"  ({words.draft})", lead, "Label")
        yield paragraph("EntryNumber", bookmark(place, run(item.number)), draft)
        yield from entry_paragraphs(item.entry, lead)
        for section in item.entry.sections:
            indexes[section.language] += [
                (sort_key(term.text, section.language), term.text, place, section.is_preferred(term))
                for term in section.terms
            ]
    yield end_section()
    for tag in filter(indexes.get, tags):
        yield paragraph("Heading1", run(wording(tag).index_of.format(tag), tag))
        yield end_section(start="nextPage")
        for initial, terms in groupby(sorted(indexes[tag]), lambda term: _initial(term[0])):
            if initial:
                yield paragraph("IndexHeading", run(initial, tag))
            for _, text, place, preferred in terms:
                term_run = run(text, tag, "Strong" if preferred else "")
                yield paragraph("Index1", term_run, TAB, link(place, run(items[place].number)))
        yield end_section(columns=2)


def _initial(key: str) -> str:
    """The letter under which a sort key stands. Digits, signs and scripts without capitals have none."""
    if key.startswith("n~"):
        return "Ñ"
    return key[0].upper() if key[:1].islower() else ""
