"""Redlines and combined entries, for any text."""

from hypothesis import given, settings
from hypothesis import strategies as st

from termbank.bank.combining import combine
from termbank.formats.difference import ADDED, REMOVED, differences, redline
from termbank.formats.records import ACCEPTABILITIES, Entry, Section, Statement, Term
from termbank.formats.sorting import sort_key

quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)
texts = st.text("ab ñ,\n网络重〇𠀀", max_size=12)
words = st.sampled_from(["red", "nube", "网"])
terms = st.builds(Term, words, st.sampled_from(ACCEPTABILITIES), usage_note=st.sampled_from(["", "x", "y"]))
statements = st.lists(st.builds(Statement, words, st.sampled_from(["", "ISO"])), max_size=2)
sections = st.builds(
    Section,
    st.sampled_from(["es", "zh"]),
    st.lists(terms, min_size=1, max_size=3, unique_by=lambda t: t.text),
    statements,
)
entries = st.builds(Entry, st.lists(sections, min_size=1, unique_by=lambda section: section.language))


@quick
@given(texts, texts)
def test_a_redline_holds_both_texts(before, after):
    pieces = redline(before, after)
    assert "".join(text for kind, text in pieces if kind != ADDED) == before
    assert "".join(text for kind, text in pieces if kind != REMOVED) == after


@quick
@given(st.text(max_size=6), texts)
def test_any_term_has_a_sort_key(other, text):
    assert "wang3网" in sort_key(f"{other}{text} 网", "zh")


@quick
@given(entries, entries)
def test_entries_differ_only_if_a_difference_is_shown(one, other):
    same = all(other.section(tag) == one.section(tag) for tag in ("es", "zh"))
    assert (differences(one, other) == []) == same


@quick
@given(entries, entries)
def test_combining_loses_nothing(kept, other):
    whole = combine(kept, other)
    for section in kept.sections + other.sections:
        held = whole.section(section.language)
        assert all(item in held.definitions for item in section.definitions)
        for term in section.terms:
            [namesake] = [item for item in held.terms if item.text == term.text]
            values = {"", namesake.acceptability, namesake.usage_note, *(i["value"] for i in namesake.extra)}
            assert {term.acceptability, term.usage_note} <= values
