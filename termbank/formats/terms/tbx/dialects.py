"""What TBX-Basic allows, in its editions of 2008 and 2019."""

import re
from typing import NamedTuple

CONCEPT, LANGUAGE, TERM = "concept", "language", "term"
_DAY = r"\d{4}-\d\d-\d\d"
_PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb", "other")
# Our field, its data category, and the values allowed.
_GRAMMAR = (
    ("type", "termType", ("fullForm", "acronym", "abbreviation", "shortForm", "variant", "phrase")),
    ("gender", "grammaticalGender", ("masculine", "feminine", "neuter", "other")),
)
TERM_LOCATIONS = re.compile(
    "checkBox|comboBox(Element)?|(dialog|group|spin|text)Box|(informative|interactive)Message|menuItem"
    "|progressBar|(push|radio)Button|slider|tab|tableText|toolTip|user-definedType"
)


class Dialect(NamedTuple):
    start: str
    header: str
    root: str
    concept: str
    language: str
    term: str
    grammar: tuple[tuple[str, str, tuple[str, ...]], ...]
    date: re.Pattern[str]
    elements: dict[tuple[str, str], str]  # for the fields that we do not model: (level, name) -> element


_ELEMENTS = {
    (CONCEPT, "definition"): "descrip",
    (CONCEPT, "source"): "admin",
    (CONCEPT, "externalCrossReference"): "xref",
    (CONCEPT, "xGraphic"): "xref",
    (TERM, "source"): "admin",
    (TERM, "customerSubset"): "admin",
    (TERM, "projectSubset"): "admin",
    (TERM, "externalCrossReference"): "xref",
    (TERM, "geographicalUsage"): "termNote",
    (TERM, "termLocation"): "termNote",
}
BASIC_2008 = Dialect(
    start='<martif type="TBX-Basic" xml:lang="{language}">',
    header='<martifHeader>{description}<encodingDesc><p type="XCSURI">TBXBasicXCSV02.xcs</p></encodingDesc>'
    "</martifHeader>",
    root="martif",
    concept="termEntry",
    language="langSet",
    term="tig",
    grammar=(("part_of_speech", "partOfSpeech", (*_PARTS_OF_SPEECH, "properNoun")), *_GRAMMAR),
    date=re.compile(_DAY, re.ASCII),
    elements=_ELEMENTS,
)
BASIC_2019 = Dialect(
    start='<tbx xmlns="urn:iso:std:iso:30042:ed-2" type="TBX-Basic" style="dca" xml:lang="{language}">',
    header="<tbxHeader>{description}</tbxHeader>",
    root="tbx",
    concept="conceptEntry",
    language="langSec",
    term="termSec",
    grammar=(("part_of_speech", "partOfSpeech", _PARTS_OF_SPEECH), *_GRAMMAR),
    date=re.compile(_DAY + r"(T\d\d:\d\d:\d\d(Z|[+-](0\d|1[0-3]):\d\d)?)?", re.ASCII),
    elements=_ELEMENTS
    | {
        (CONCEPT, "customerSubset"): "admin",
        (CONCEPT, "projectSubset"): "admin",
        (LANGUAGE, "externalCrossReference"): "xref",
        (LANGUAGE, "xGraphic"): "xref",
    },
)
