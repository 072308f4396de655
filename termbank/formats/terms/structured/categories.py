"""The names and values that term files give to the fields we model (ISO 12620 data categories)."""

from termbank.formats.records import PREFERRED, SUPERSEDED
from termbank.formats.terms import words


def _table(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, listed in spellings.items() for word in listed.split()}


_SHARED = (
    *("definition", "note", "example", "source", "subject", "life"),
    *("status", "part_of_speech", "gender", "usage_note"),
)
# In a termbase these are categories of their own.
_DISTINCT = ("explanation", "reference", "references")
# The words of a table's headings, and then those that only termbases use.
_CATEGORIES = {
    word: "acceptability" if field == "status" else field
    for word, (field, _) in words.HEADINGS.items()
    if field in _SHARED and word not in _DISTINCT
} | _table(
    note="annotatednote",
    source="sourceidentifier",
    acceptability="administrativestatus normativeauthorization",
    type="termtype category",
    usage_note="usageinfo",
    broader="broader broaderconcept broaderconceptgeneric relatedconceptbroader superordinateconceptgeneric",
    related="related relatedconcept crossreference see seealso compare contrast",
    superseded_by="supersededby",
)
_CODES = {
    "part_of_speech": _table(
        noun="noun", verb="verb", adjective="adjective adj", adverb="adverb adv", properNoun="propernoun",
        other="other",
    ),
    "type": _table(
        fullForm="fullform", acronym="acronym", abbreviation="abbreviation", shortForm="shortform",
        variant="variant orthographicalvariant", phrase="phrase",
    ),
    "gender": _table(masculine="masculine m", feminine="feminine f", neuter="neuter n", other="other"),
}  # fmt: skip
# We treat a superseded term as deprecated. This field remembers the difference.
SUPERSEDED_TERM = {"name": "status", "value": SUPERSEDED}


def category(name: str) -> str:
    """Which of our fields a file's field is, if any."""
    return _CATEGORIES.get(words.key(name), "")


def acceptability(value: str) -> str:
    """One of ours, or "superseded"; empty if the value is not known."""
    word = words.key(value).removesuffix("admnsts").removesuffix("term")
    if word in ("superseded", "obsolete"):
        return SUPERSEDED
    return PREFERRED if word == "standardized" else words.ACCEPTABILITIES.get(word, "")


def life(value: str) -> str:
    return words.LIVES.get(words.key(value), "")


def code(field: str, value: str) -> str:
    """TBX's spelling of a part of speech, type or gender. A value that TBX lacks stays as it is."""
    return _CODES[field].get(words.key(value), value)
