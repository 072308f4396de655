"""Whatever an entry holds comes back from TBX, SKOS and JSON."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbank.formats.files import File
from termbank.formats.records import ACCEPTABILITIES, LIVES, Entry, Relation, Section, Statement, Term
from termbank.formats.terms import read
from termbank.formats.terms.writing import About, Item, write

IDS = [f"0000000{number}-0000-4000-8000-00000000000c" for number in range(4)]
AWKWARD = [
    "=SUM(A1)",
    "-ase",
    "<b>",
    "&amp;",
    "]]>",
    "[@life] retired",
    "a|b=%5D]",
    '"""\\',
    "a\r\n\tb",
    " 术语 ",
    "año",
]
texts = st.sampled_from(AWKWARD) | st.text(
    st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8
)
optional = st.just("") | texts


def some(strategy, **limits):
    return st.lists(strategy, max_size=2, unique_by=repr, **limits)


names = texts | st.sampled_from(["note", "definition", "source", "revision", "status", "broader", "xGraphic"])
extras = some(
    st.fixed_dictionaries({"name": names, "value": optional}, optional={"source": texts, "target": texts})
)
statements = some(st.builds(Statement, texts, optional))
terms = st.builds(
    Term,
    texts,
    st.sampled_from(ACCEPTABILITIES),
    st.sampled_from(["", "noun", "properNoun", "vn"]),
    st.sampled_from(["", "acronym", "symbol", "hidden"]),
    st.sampled_from(["", "feminine", "common"]),
    optional,
    extras,
)


def sections(languages, terms):
    return st.builds(
        Section, st.sampled_from(languages), terms, statements, statements, statements, some(texts), extras
    )


with_terms = sections(["zh-CN", "zh-TW", "es-419", "en"], st.lists(terms, min_size=1, max_size=3))
without_terms = sections(["fr"], st.just([])).filter(lambda section: section != Section("fr"))
entries = st.builds(
    Entry,
    st.builds(
        list.__add__,
        st.lists(with_terms, min_size=1, max_size=2, unique_by=lambda section: section.language),
        st.lists(without_terms, max_size=1),
    ),
    some(texts),
    some(st.builds(Relation, st.sampled_from(["broader", "related", "superseded_by"]), st.sampled_from(IDS))),
    st.sampled_from(LIVES),
    extras,
)
banks = st.lists(
    st.builds(Item, st.sampled_from(IDS), st.integers(1, 99), entries, st.booleans(), number=st.just("")),
    min_size=1,
    max_size=2,
    unique_by=lambda item: item.id,
)


def export(format, items):
    file = io.BytesIO()
    losses = write(format, items, About("<R&D>", "bank-id"), file)
    return File("export", file.getvalue()), losses


@pytest.mark.parametrize("format", ["tbx", "tbx2", "skos", "json"])
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(items=banks)
def test_entries_come_back_whole(format, items):
    result = read(export(format, items)[0])
    assert (result.origin, result.problems) == ("bank-id", [])
    assert [Item(r.id, r.revision, r.entry, r.approved) for r in result.records if r.ours] == items


def test_an_export_says_what_its_format_cannot_hold():
    terms = [Term("a\x0bb", "preferred", usage_note="rare"), Term("c", "preferred")]
    items = [Item(IDS[0], 1, Entry([Section("en", terms)], life="retired"), False)]
    tbx = " ".join(export("tbx", items)[1])
    assert all(loss in tbx for loss in ("Control characters", "Usage notes", "Retired", "Draft"))
    assert (
        "Preferred terms after a language's first, written as alternative labels: 1."
        in export("skos", items)[1]
    )
    assert export("json", items)[1] == []
