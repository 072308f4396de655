"""TBX, MultiTerm, SKOS, Glossarist and JSON as people bring them, and bad input."""

import io
import json
import zipfile

import pytest

from termbank.errors import UserError
from termbank.formats.files import File
from termbank.formats.records import Entry, Relation, Statement, Term
from termbank.formats.terms import NeedsLanguages, Options, read

TURTLE = "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix : <urn:x:> .\n"
CONCEPT = "termid: 7\neng:\n  terms:\n  - designation: no\n  definition: 3.10\n  entry_status: retired\n"


def tbx(term, language="zh_cn", doctype="", more=""):
    section = f'<langSet xml:lang="{language}"><tig><term>{term}</term></tig></langSet>'
    entry = f'<termEntry id="a">{more}{section}</termEntry>'
    return f'{doctype}<martif xml:lang="en"><text><body>\n{entry}</body></text></martif>'


def rdf(term, doctype=""):
    return (
        f'{doctype}<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"'
        ' xmlns:skos="http://www.w3.org/2004/02/skos/core#"><skos:Concept rdf:about="urn:x:a">'
        f'<skos:prefLabel xml:lang="en">{term}</skos:prefLabel></skos:Concept></rdf:RDF>'
    )


def native(*entries, version=1):
    return json.dumps({"format": "termbank", "version": version, "concepts": [{"entry": e} for e in entries]})


def parse(text, *arguments, **keywords):
    return read(File("upload", text.encode()), *arguments, **keywords)


def packed(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name.replace("_", "."), text)
    return File("upload", data.getvalue())


def terms(result):
    return [(tag, term.text) for record in result.records for tag, term in record.entry.terms()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_xml_is_recognised_in_any_encoding(encoding):
    text = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>' + tbx("术语")
    result = read(File("terms.txt", text.encode(encoding)))
    assert (terms(result), result.format, result.languages) == (
        [("zh-CN", "术语")],
        "TBX 2008",
        {"zh_cn": "zh-CN"},
    )


def test_a_zip_of_one_tbx_file_is_read():
    assert terms(read(packed(bank_tbx=tbx("术语")))) == [("zh-CN", "术语")]


def test_a_list_that_starts_with_markup_is_a_list():
    assert terms(parse("<b>\n{x}\n", ["en"])) == [("en", "<b>"), ("en", "{x}")]


def test_a_language_is_never_guessed():
    with pytest.raises(UserError, match=r"“Klingon!” is not a language tag: line 2"):
        parse(tbx("x", "Klingon!"))
    assert terms(parse(tbx("x", "Klingon!"), options=Options(languages={"Klingon!": "tlh"}))) == [
        ("tlh", "x")
    ]
    untagged = TURTLE + ':a a skos:Concept ; skos:prefLabel "x" .'
    with pytest.raises(NeedsLanguages):
        parse(untagged)
    assert terms(parse(untagged, ["es"])) == [("es", "x")]


def test_a_concepts_definition_is_not_given_to_another_language():
    entry = parse(tbx("术语", more='<descrip type="definition">a word</descrip>')).records[0].entry
    assert (entry.sections[0].definitions, entry.extra) == ([], [{"name": "definition", "value": "a word"}])


def test_like_repairs_are_one_message():
    result = parse(tbx("x", more='\n<langSet xml:lang="es"><tig><term/></tig></langSet>' * 3))
    assert result.problems == ["An empty term was skipped (3 times): lines 3, 4, 5."]


@pytest.mark.parametrize("document", [tbx, rdf])
def test_files_named_in_xml_stay_closed(tmp_path, document):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "broken.dtd").write_text("<!not a DTD")
    dtd, private = (tmp_path / "broken.dtd").as_uri(), (tmp_path / "private.txt").as_uri()
    doctype = f'<!DOCTYPE x SYSTEM "{dtd}" [<!ENTITY e SYSTEM "{private}"><!ENTITY % p SYSTEM "{dtd}">%p;]>'
    result = parse(document("a &e;", doctype=doctype))
    assert terms(result)[0][1] == "a &e;"
    assert "not expanded" in result.problems[0]


def test_rdf_may_abbreviate_addresses_with_entities():
    skos = "http://www.w3.org/2004/02/skos/core#"
    text = rdf("x").replace(skos, "&skos;").replace("urn:x:", "&base;")
    result = parse(f'<!DOCTYPE rdf:RDF [<!ENTITY skos "{skos}"><!ENTITY base "urn:y:">]>{text}')
    assert (result.records[0].id, terms(result)) == ("urn:y:a", [("en", "x")])


def test_skos_relations_and_life():
    result = parse(
        TURTLE + ':a a skos:Concept ; skos:altLabel "b"@en ; skos:prefLabel "a"@en ; skos:narrower :c .'
        ':c a skos:Concept ; skos:prefLabel "c"@en ; skos:related :gone ;'
        " <http://purl.org/dc/terms/isReplacedBy> :a ."
    )
    first, second = (record.entry for record in result.records)
    assert first.sections[0].terms == [Term("a", "preferred"), Term("b", "admitted")]
    assert second.relations == [Relation("broader", "urn:x:a"), Relation("superseded_by", "urn:x:a")]
    assert (second.life, second.extra[0]["value"]) == ("superseded", "urn:x:gone")


def test_glossarist_values_stay_texts():
    entry = parse(CONCEPT).records[0].entry
    section = entry.sections[0]
    assert (section.terms, section.definitions, entry.life) == ([Term("no")], [Statement("3.10")], "retired")


def test_glossarist_languages_may_be_in_their_own_files():
    result = read(
        packed(
            a_yaml="id: a\ndata:\n  identifier: 1\n  localized_concepts: {spa: b}\n",
            b_yaml="id: b\ndata:\n  terms:\n  - {designation: red,"
            " grammar_info: [{gender: [f], noun: true}]}\n",
        )
    )
    assert list(result.records[0].entry.terms()) == [
        ("es", Term("red", part_of_speech="noun", gender="feminine"))
    ]


def test_json_keeps_unknown_keys_and_skips_bad_entries():
    good = Entry.of("en", "x").to_json()
    result = parse(native(good | {"colour": "red"}, {"sections": [{"language": 3}]}, good | {"life": "?"}))
    assert [record.entry.extra for record in result.records] == [[{"name": "colour", "value": "red"}]]
    assert [problem[-10:] for problem in result.problems] == ["concept 2.", "concept 3."]


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
REFUSED = {
    "aliases": (CONCEPT + ALIASES, "aliases"),
    "alias loop": (CONCEPT + "a: &a [*a]", "aliases"),
    "deep yaml": (CONCEPT + "a: " + "[" * 60 + "]" * 60, "nested"),
    "yaml tag": (CONCEPT + "a: !!python/name:len ''", "not valid YAML at line 7"),
    "deep json": ('{"a": ' + "[" * 99999, "nested"),
    "broken json": ('{"a": 1,\n]', "not valid JSON at line 2"),
    "other json": ('{"a": 1}', "not a Termbank export"),
    "newer json": (native(version=2), "version 1"),
    "half a character": (native(Entry.of("en", "\ud800").to_json()), "half a character"),
    "deep xml": (tbx("<hi>" * 9999), "nested more than 256"),
    "entities": (tbx("&e12;", doctype=f'<!DOCTYPE x [<!ENTITY e0 "x">{ENTITIES}]>'), "amplification"),
    "undefined entity": (tbx("a&nbsp;b"), "line 2"),
    "undefined entity in a long file": (tbx("a&nbsp;b", more="\n<note>x</note>" * 9999), "line 10001"),
    "other xml": ('<?xml version="1.0"?><html/>', "root element is “html”"),
    "broken turtle": (TURTLE + ':a a skos:Concept ;\n  nope:label "x" .', "not valid Turtle at line 4"),
    "cut turtle": (TURTLE + ':a skos:prefLabel "x', "not valid"),
    "deep turtle": (TURTLE + ":a :b " + "[ :b " * 9999, "nested"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_bad_input_is_refused_with_its_cause(text, message):
    with pytest.raises(UserError, match=message):
        parse(text)
