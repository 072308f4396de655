"""The names and values that term files give to the fields we model (ISO 12620 data categories)."""

import re
from functools import lru_cache

from termbank.formats.records import PREFERRED, SUPERSEDED
from termbank.formats.terms.sheets import words


def _table(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, listed in spellings.items() for word in listed.split()}


_CATEGORIES = _table(
    definition="definition definición définition 定义 定義",
    note="note notes annotatednote comment nota 注释 备注",
    example="context example contexto ejemplo 例句 示例",
    source="source sourceidentifier fuente 来源",
    subject="subjectfield subject domain dominio 领域",
    acceptability="administrativestatus normativeauthorization normativestatus termstatus usagestatus status"
    " acceptability estado 状态",
    part_of_speech="partofspeech pos 词性",
    type="termtype category",
    gender="grammaticalgender gender género",
    usage_note="usagenote usage usageinfo",
    life="conceptstatus entrystatus life",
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


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def category(name: str) -> str:
    """Which of our fields a file's field is, if any."""
    return _CATEGORIES.get(_key(name), "")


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
    return _CODES[field].get(_key(value), value)
