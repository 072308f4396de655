"""Real TBX, MultiTerm, SKOS and Glossarist files, in and out."""

import io
import json
import uuid
from collections import Counter
from functools import cache

import pytest
import rdflib
from lxml import etree, isoschematron
from rdflib.namespace import RDF, SKOS
from translate.storage.tbx import tbxfile

from termbank.errors import UserError
from termbank.formats.archives import load_packed
from termbank.formats.files import File
from termbank.formats.records import Entry, Statement
from termbank.formats.tags import normalise_tag
from termbank.formats.terms import read
from termbank.formats.terms.writing import About, Item, write

SUSE, ASTRONOMY, GLOSSARIST = BANKS = (
    "tbx-termweb/suse_2025.xml",
    "tbx-v3/Astronomy_Basic_DCA_VALID.tbx",
    "glossarist/isotc211",
)
OTHERS = ("multiterm/Sanjun_Design.xml", "tbx-v2/TBX-basic-samples.tbx", "skos/yso_subset.ttl")
SCHEMAS = {
    "tbx": ("v3/TBXcoreStructV03.rng", "lxml/TBX-Basic_DCA.sch"),
    "tbx2": ("v2/TBXBasicRNGV02.rng", "lxml/TBXBasicV02_embedded.sch"),
}


@cache
def sample(shared, name):
    return read(load_packed(shared / "formats" / name))


def items_of(result):
    ids = {record.id: str(uuid.uuid5(uuid.NAMESPACE_URL, record.id)) for record in result.records}
    items = [Item(ids[r.id], 1, Entry.from_json(r.entry.to_json()), True) for r in result.records]
    for item in items:
        for relation in item.entry.relations:
            relation.target = ids[relation.target]
    return items


def export(format, items):
    file = io.BytesIO()
    write(format, items, About("Bank", "bank-id"), file)
    return file.getvalue()


@pytest.mark.parametrize("folder", ["tbx-", "iate", "multiterm", "skos", "glossarist"])
def test_counts(shared, folder):
    expected = json.loads((shared / "formats/expected.json").read_text())
    names = [name for name in expected if name.startswith(folder) and expected[name]["concepts"]]
    assert names
    for name in names:
        records = sample(shared, name).records
        counts = Counter(tag for record in records for tag, _ in record.entry.terms())
        wanted = {normalise_tag(tag): count for tag, count in expected[name]["terms"].items()}
        assert (name, len(records), counts) == (name, expected[name]["concepts"], wanted)


@pytest.mark.parametrize(
    ("name", "line"),
    [("tbx-v2/tbx_basic_sample_notwellformed.tbx", 44), ("tbx-v3/poorly_formed_xml.tbx", 42)],
)
def test_malformed_files_are_refused_with_their_line(shared, name, line):
    with pytest.raises(UserError, match=f"not well-formed XML at line {line}:"):
        sample(shared, name)


def test_the_astronomy_dialects_agree(shared):
    def view(dialect, *fields):
        return [
            (record.id, tag, *(getattr(term, field) for field in fields))
            for record in sample(shared, f"tbx-v3/Astronomy_{dialect}_VALID.tbx").records
            for tag, term in record.entry.terms()
        ]

    assert view("Core_DCA", "text") == view("Basic_DCA", "text")
    fields = ("text", "acceptability", "part_of_speech")
    for dialect in ("Min_DCA", "Min_DCT", "Basic_DCT"):
        assert view(dialect, *fields) == view("Basic_DCA", *fields)
    # The two Basic files put some notes at different levels, so those are not compared.
    tagged, attributed = (
        [(r.entry.subjects, s.terms, s.definitions, s.examples) for r in records for s in r.entry.sections]
        for records in (sample(shared, ASTRONOMY.replace("DCA", style)).records for style in ("DCT", "DCA"))
    )
    assert tagged == attributed


def test_fields_land_in_the_model(shared):
    cluster = sample(shared, ASTRONOMY).records[0].entry
    english = cluster.sections[0]
    assert cluster.subjects == ["General"]
    assert english.definitions == [
        Statement("A group of stars formed together in the spiral arms of a galaxy.", "Oxford2007")
    ]
    assert english.examples[0].source.startswith("http://seds.org")
    assert (english.terms[0].acceptability, english.terms[0].part_of_speech) == ("preferred", "noun")

    application = sample(shared, SUSE).records[0].entry
    assert [section.language for section in application.sections if section.definitions] == ["en-US"]
    assert application.extra == [{"name": "Translation needed", "value": "Yes"}]

    hypothesis = sample(shared, OTHERS[0]).records[0].entry
    assert hypothesis.sections[0].definitions[0].source == "APAdictionary"

    lives = Counter(record.entry.life for record in sample(shared, GLOSSARIST).records)
    assert lives == {"valid": 131, "superseded": 46, "retired": 36}


@pytest.mark.parametrize("format", SCHEMAS)
@pytest.mark.parametrize("name", BANKS + OTHERS)
def test_tbx_exports_are_valid(shared, name, format):
    document = etree.fromstring(export(format, items_of(sample(shared, name))))
    grammar, rules = (etree.parse(shared / "formats/schemas" / path) for path in SCHEMAS[format])
    etree.RelaxNG(grammar).assertValid(document)
    isoschematron.Schematron(rules, validate_schema=False).assertValid(document)


@pytest.mark.parametrize("name", BANKS)
def test_other_tools_open_the_exports(shared, name):
    items = items_of(sample(shared, name))
    units = tbxfile.parsestring(export("tbx2", items)).units
    assert len(units) == len(items)
    assert all(
        unit.source in {t.text for _, t in item.entry.terms()}
        for unit, item in zip(units, items, strict=True)
    )

    graph = rdflib.Graph().parse(data=export("skos", items), format="turtle")
    concepts = set(graph.subjects(RDF.type, SKOS.Concept))
    assert len(concepts) == len(items)
    for concept in concepts:
        languages = [label.language for label in graph.objects(concept, SKOS.prefLabel)]
        assert len(languages) == len(set(languages))


@pytest.mark.parametrize("format", ["tbx", "tbx2", "skos", "json"])
@pytest.mark.parametrize("name", BANKS + OTHERS)
def test_real_banks_come_back_whole(shared, name, format):
    items = items_of(sample(shared, name))
    result = read(File("export", export(format, items)))
    assert result.problems == []
    for record, item in zip(result.records, items, strict=True):
        assert record.entry.to_json() == item.entry.to_json()
