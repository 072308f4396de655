"""Which entries a file updates, and which it leaves alone."""

from pathlib import Path

import pytest

from termbank.accounts.services import operator
from termbank.bank.models import Concept
from termbank.bank.services import edit_concept
from termbank.formats.records import Statement

HEADER = "id,en,definition"
OLD = ["c1,cache,Fast memory", "c2,bus,Shared wires", "c3,core,One processor", "c4,drum,Old storage"]


@pytest.fixture
def load(termbank):
    def load(*lines, options=(), name="bank.csv"):
        Path(name).write_text("\n".join(lines), "utf-8")
        return termbank("import", "ml", name, *options).strip()

    return load


def concept(text):
    return Concept.objects.get(terms__text=text)


def in_force():
    return [str(item) for item in Concept.objects.filter(life="valid").order_by("id")]


def annotate(text):
    found = concept(text)
    found.entry.sections[0].notes.append(Statement("Checked"))
    edit_concept(
        bank=found.bank, user=operator(), concept_id=found.id, revision=found.revision, entry=found.entry
    )


def test_a_newer_export_updates_and_retires_its_own_source_only(termbank, load):
    load(HEADER, *OLD)
    load(HEADER, "c1,quasar,A nucleus", "c4,comet,Ice and dust")
    before = [item.content for item in Concept.objects.order_by("id")]
    kernel = concept("core").id
    newer = [HEADER, "c1,cache,Small memory", OLD[1], "c3,kernel,One processor", "c5,disk,Storage"]
    options = {"options": ["--retire-missing"], "name": "renamed.csv"}
    assert load(*newer, **options) == "1 new, 2 changed, 1 unchanged, 0 in conflict, 1 retired."
    assert in_force() == ["cache", "bus", "kernel", "quasar", "comet", "disk"]
    assert concept("kernel").id == kernel
    assert not any(item.is_draft for item in Concept.objects.all())
    assert load(*newer, **options) == "0 new, 0 changed, 4 unchanged, 0 in conflict, 0 retired."
    termbank("undo", "ml")
    assert [item.content for item in Concept.objects.order_by("id")] == before


def test_a_dropped_entry_stays_unless_asked_and_returns_with_the_source(termbank, load):
    load(HEADER, *OLD)
    load(HEADER, *OLD[:3])
    assert "dropped: 1" in termbank.stderr
    assert "drum" in in_force()
    load(HEADER, *OLD[:3], options=["--retire-missing", "--draft"])
    assert (concept("drum").life, concept("drum").approved_content["life"]) == ("retired", "valid")
    assert load(HEADER, *OLD).startswith("0 new, 1 changed")
    assert "drum" in in_force()


def test_one_coincidence_does_not_make_two_files_one_source(termbank, load):
    load(HEADER, *OLD)
    Path("other.csv").write_text(f"{HEADER}\nc1,moon,A satellite\nc2,sun,A star\nc3,core,A centre\n")
    assert "not recognised" in termbank.error("import", "ml", "other.csv", "--retire-missing")
    assert len(in_force()) == 4
    assert termbank("import", "ml", "other.csv").startswith("3 new, 0 changed")


def test_renumbered_entries_are_matched_by_content(load):
    load(HEADER, *OLD)
    shifted = ["c1,bus,Shared wires", "c2,core,One processor", "c3,drum,Rotating storage"]
    assert load(HEADER, *shifted, options=["--retire-missing"]).startswith("0 new, 1 changed, 2 unchanged")
    assert in_force() == ["bus", "core", "drum"]


def test_entries_that_repeat_an_id_are_told_apart_by_their_terms(load):
    assert load(HEADER, "x,cache,Fast", "x,bus,Wires").startswith("2 new")
    assert load(HEADER, "x,bus,Shared wires", "x,cache,Fast").startswith("0 new, 1 changed, 1 unchanged")
    assert concept("bus").entry.sections[0].definitions[0].text == "Shared wires"


def test_a_file_without_ids_is_recognised_by_its_entries(load):
    rows = ["en,es", "cache,caché", "bus,bus de datos", "core,núcleo"]
    assert load(*rows, "core,núcleo", "disk,disco", "drum,tambor").startswith("5 new")
    outcome = load(*rows, "disk,disco duro", "cloud,nube", options=["--retire-missing"])
    assert outcome == "1 new, 1 changed, 3 unchanged, 0 in conflict, 1 retired."
    assert in_force() == ["cache", "bus", "core", "disk", "cloud"]


def test_a_file_says_nothing_about_languages_and_fields_that_it_lacks(load):
    load("id,en,definition,es", "1,cache,Fast,caché", "2,bus,Wires,barra", "3,core,Unit,núcleo")
    load("id,en,zh", "1,cache,缓存", "2,bus,总线", options=["--retire-missing"])
    assert [term.text for _, term in concept("cache").entry.terms()] == ["cache", "caché", "缓存"]
    assert concept("cache").entry.sections[0].definitions
    assert "core" in in_force()


def test_an_entry_edited_in_the_bank_is_neither_overwritten_nor_retired(termbank, load):
    load(HEADER, *OLD)
    for text in ("cache", "bus", "drum"):
        annotate(text)
    outcome = load(HEADER, "c1,cache,Small memory", *OLD[1:3], options=["--retire-missing"])
    assert outcome == "0 new, 0 changed, 2 unchanged, 2 in conflict, 0 retired."
    assert "bank: Fast memory\n    file: Small memory" in termbank.stderr
    assert concept("cache").entry.sections[0].definitions[0].text == "Fast memory"
    assert "drum" in in_force()


def test_relations_point_at_concepts_and_dangling_ones_are_reported(termbank, load):
    lines = [
        "@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix : <urn:x:> .",
        ':a a s:Concept; s:prefLabel "cache"@en; s:broader :b; s:related :gone .',
        ':b a s:Concept; s:prefLabel "memory"@en .',
    ]
    load(*lines, name="a.ttl")
    assert "A link to a concept outside the file" in termbank.stderr
    assert [link.target for link in concept("cache").entry.relations] == [str(concept("memory").id)]
    assert load(*lines, name="a.ttl").startswith("0 new, 0 changed, 2 unchanged")


def test_a_word_list_adds_only_what_the_bank_lacks_but_a_table_updates(load):
    load("en,pos", "cache,noun", "bus,noun", "boot,noun")
    assert load("en,pos", "cache,noun", "bus,noun", "boot,verb").startswith("0 new, 1 changed")
    outcome = load("cache 10", "bus 20", "boot 5", "disk 3", name="words.txt", options=["-l", "en"])
    assert outcome.startswith("1 new, 0 changed, 3 unchanged")
    assert concept("boot").entry.sections[0].terms[0].part_of_speech == "verb"
