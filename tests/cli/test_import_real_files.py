"""Real term banks, against counts made independently of our readers."""

import json
import os
from collections import Counter
from pathlib import Path

import pytest

from termbank.bank.models import Concept
from termbank.formats.tags import normalise_tag

FOLDER = Path(os.environ.get("TERMBANK_SHARED", ""), "formats")
EXPECTED = json.loads((FOLDER / "expected.json").read_text()) if os.environ.get("TERMBANK_SHARED") else {}
# For the files that name no languages.
LANGUAGES = {
    "omegat/glossary_es.txt": ["en", "es"],
    "omegat/glossary_zh_CN.txt": ["en", "zh-CN"],
    "omegat/testUTF16LE.txt": ["en", "ru"],
    "csv/immersive_tech_zh-CN.csv": ["en", "zh-CN"],
    "encodings/wordlist_gbk.txt": ["zh"],
    "zh-lists/THUOCL_IT.txt": ["zh"],
    "zh-lists/jieba_userdict.txt": ["zh"],
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_gives_its_counts_and_then_no_change(termbank, name):
    expected, languages = EXPECTED[name], LANGUAGES.get(name, [])
    command = ("import", "ml", str(FOLDER / name), *(f"--language={tag}" for tag in languages))
    if expected["concepts"] is None:
        assert f"line {expected['note'].split()[-1]}" in termbank.error(*command).lower()
        assert not Concept.objects.exists()
        return
    termbank(*command)
    # The expected counts include identical entries without ids, which merge.
    merged = termbank.stderr.count("which is identical")
    sides = dict(zip(("source", "target"), languages, strict=False))
    terms = Counter()
    for tag, count in expected["terms"].items():
        terms[sides.get(tag) or normalise_tag(tag)] += count - merged
    if name == "tbx-weblate/slicer_zh_Hans.tbx":
        terms["zh-Hans"] += merged  # its one duplicate has no translation
    concepts = expected["concepts"] - merged
    assert json.loads(termbank("stats", "ml", "--all", "--json")) == {"concepts": concepts, "terms": terms}
    assert termbank(*command) == f"0 new, 0 changed, {concepts} unchanged, 0 in conflict.\n"


def test_a_year_of_a_real_bank(termbank, shared):
    def terms():
        return {c.id: {(tag, term.text) for tag, term in c.entry.terms()} for c in Concept.objects.all()}

    termbank("import", "ml", str(shared / "formats/tbx-termweb/suse_2024.xml"))
    before = terms()
    command = ("import", "ml", str(shared / "formats/tbx-termweb/suse_2025.xml"), "--retire-missing")
    outcome = termbank(*command)
    assert outcome.startswith("546 new")
    assert outcome.endswith("0 in conflict, 7 retired.\n")
    after = terms()
    assert sum(after[id] != before[id] for id in before) == 30
    assert termbank(*command) == "0 new, 0 changed, 1349 unchanged, 0 in conflict, 0 retired.\n"


@pytest.mark.parametrize("name", ["tbx-termweb/suse_2024.xml", "glossarist/isotc211", "skos/yso_subset.ttl"])
def test_a_real_bank_survives_its_own_exports(termbank, shared, name):
    termbank("import", "ml", str(shared / "formats" / name))
    for format, file in [("xlsx", "a.xlsx"), ("tbx", "a.tbx"), ("skos", "a.ttl"), ("json", "a.json")]:
        termbank("export", "ml", "--format", format, "-o", file)
        assert termbank("import", "ml", file).startswith("0 new, 0 changed"), format
    termbank("create", "copy")
    termbank("import", "copy", "a.json")
    termbank("export", "copy", "--format", "json", "-o", "b.json")
    first, second = (json.loads(Path(file).read_bytes())["concepts"] for file in ("a.json", "b.json"))
    assert first == second
