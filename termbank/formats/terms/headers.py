"""What the headings and status words of a table mean, in English, Chinese and Spanish."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from termbank.errors import UserError
from termbank.formats.records import ADMITTED, DEPRECATED, PREFERRED
from termbank.formats.tags import normalise_tag


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split(",")}


_FIELDS = _meanings(
    {
        "id": "id,concept id,entry id,编号,序号,identificador",
        "language": "language,lang,语言,语种,idioma,lengua",
        "subject": "subject,subject field,domain,领域,学科,dominio,materia",
        "term": "term,terms,name,术语,術語,名称,名词,词条,termino,terminos",
        "acceptability": "status,acceptability,状态,estado",
        "part_of_speech": "pos,part of speech,词性,categoria gramatical",
        "definitions": "definition,定义,定義,释义,definicion",
        "notes": "note,notes,comment,注,注释,备注,nota,notas",
        "examples": "example,context,示例,例句,ejemplo,contexto",
        "sources": "source,来源,出处,fuente",
    }
)
_LANGUAGES = _meanings(
    {
        "zh": "chinese,中文,汉语,chino",
        "zh-Hans": "simplified chinese,简体中文",
        "zh-Hant": "traditional chinese,繁体中文,繁體中文",
        "en": "english,英文,英语,ingles",
        "es": "spanish,西班牙文,西班牙语,espanol",
        "fr": "french,法文,法语,frances,francais",
    }
)
_ACCEPTABILITIES = _meanings(
    {
        PREFERRED: "preferred,首选,优先,preferido,preferente",
        ADMITTED: "admitted,许用,admitido",
        DEPRECATED: "deprecated,拒用,弃用,desaconsejado,obsoleto",
    }
)
# Two letters only: most words of three are some language's code.
_TAG = re.compile(r"[a-z]{2}([-_]([a-z]{2}|[a-z]{4}|\d{3}))*")
_BRACKETS = re.compile(r"[\s\[\]():]+")


class Column(NamedTuple):
    field: str  # empty if we do not model it
    language: str  # empty if the heading names none
    heading: str


def _plain(text: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _BRACKETS.sub(" ", letters.casefold()).strip()


def language_named(text: str) -> str:
    """The tag for a language's name or tag, or an empty string."""
    words = _plain(text)
    if _TAG.fullmatch(words):
        with suppress(UserError):
            return normalise_tag(words)
    return _LANGUAGES.get(words, "")


def acceptability_named(text: str) -> str:
    return _ACCEPTABILITIES.get(_plain(text), "")


def column(heading: str) -> Column:
    """Read a field (Definition), a language (zh_CN), or both in either order (Term [en], 英文定义)."""
    words = _plain(heading)
    if words in _FIELDS:
        return Column(_FIELDS[words], "", heading)
    if language := language_named(words):
        return Column("term", language, heading)
    for word, field in _FIELDS.items():
        for rest in {words.removeprefix(word), words.removesuffix(word)} - {words}:
            # Latin words need a separator, or "notees" would be a note in Spanish.
            separated = not word.isascii() or rest != rest.strip(" _-")
            if separated and (language := language_named(rest.strip(" _-"))):
                return Column(field, language, heading)
    return Column("", "", heading)
