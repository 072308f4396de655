"""What one heading says: a field (Definition), a language (zh_CN), or both (Term [en], 英文定义)."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from termbank.errors import UserError
from termbank.formats.tags import normalise_tag
from termbank.formats.terms.words import HEADINGS, LANGUAGES, key

# What a column can hold, and what to call it.
FIELDS = {
    "term": "Term",
    "synonym": "Synonym",
    "preferred_term": "Preferred term",
    "admitted_term": "Admitted term",
    "deprecated_term": "Deprecated term",
    "abbreviation": "Abbreviation",
    "status": "Status",
    "part_of_speech": "Part of speech",
    "type": "Type",
    "gender": "Gender",
    "usage_note": "Usage note",
    "attributes": "Term attribute",
    "definition": "Definition",
    "definition_source": "Definition source",
    "note": "Note",
    "note_source": "Note source",
    "example": "Example",
    "example_source": "Example source",
    "source": "Source",
    "subject": "Subject",
    "life": "Life",
    "id": "ID",
    "revision": "Revision",
    "language": "Language",
    "source_language": "Source language",
    "target_language": "Target language",
    "term_extra": "Term other",
    "extra": "Other",
    "ignore": "Ignore",
}
TERMS = ("term", "synonym", "preferred_term", "admitted_term", "deprecated_term", "abbreviation")
# Columns that describe a term, and the attribute that each one sets.
TERM_ATTRIBUTES = {"status": "acceptability"} | {
    name: name for name in ("part_of_speech", "type", "gender", "usage_note")
}
OF_TERM = (*TERM_ATTRIBUTES, "attributes", "term_extra")
STATEMENTS = {"definition": "definitions", "note": "notes", "example": "examples"}
STATEMENT_SOURCES = {f"{name}_source": name for name in STATEMENTS}

# The heading of our exports' id column says how they were written, and from which bank.
OUR_ID = re.compile(r"Termbank ID \((?P<format>csv|xlsx):(?P<origin>.*)\)", re.IGNORECASE)
# Two letters only: most words of three are some language's code.
_SPACED_TAG = re.compile(r"(?i)^([a-z]{2}) (cn|tw|hk|hans|hant|us|gb|es|mx|419|fr|ca|br|pt)$")
_TAG = re.compile(r"[a-z]{2}([-_]([a-z]{2}|[a-z]{4}|\d{3}))*", re.IGNORECASE)
_BRACKETED = re.compile(r"(.*?)\[([^\[\]]+)\](.*)", re.DOTALL)
_NAMED = re.compile(r"((?:Term other|Other)(?: \d+)?(?: \[[^\]]+\])?): (.+)", re.IGNORECASE | re.DOTALL)
_CONNECTOR = re.compile(r" (en|in)\W*$", re.IGNORECASE)
_SEPARATORS = " _-:/.()【】\n"
_LONGEST = 80


class Heading(NamedTuple):
    field: str  # empty if not understood
    language: str = ""  # as written
    number: int = 0  # the 2 of "Term 2"
    name: str = ""  # what to call a field that we do not model
    wording: str = ""  # the language of the heading's own words


@lru_cache(maxsize=4096)
def language_named(text: str, *, any_tag: bool = False) -> str:
    """The tag for a language's name or tag, or an empty string."""
    text = _SPACED_TAG.sub(r"\1-\2", text)
    if _TAG.fullmatch(text) or (any_tag and key(text) not in LANGUAGES):
        with suppress(UserError):
            return normalise_tag(text)
    return "" if re.search(r"\d", text) else LANGUAGES.get(key(text), "")


def _field(words: str, language: str = "") -> Heading | None:
    known = HEADINGS.get(key(_CONNECTOR.sub("", words))) if key(words) or not language else ("term", "")
    number = re.search(r"\d{1,5}", words)
    return known and Heading(known[0], language, int(number[0]) if number else 0, "", known[1])


@lru_cache(maxsize=4096)
def heading(text: str) -> Heading:
    if OUR_ID.fullmatch(text) or text == "#":
        return Heading("id")
    if named := _NAMED.fullmatch(text):
        return heading(named[1])._replace(name=named[2])
    words = unicodedata.normalize("NFKC", text)
    if len(words) > _LONGEST:
        return Heading("", name=text)
    if (parts := _BRACKETED.fullmatch(words)) and language_named(parts[2].strip(), any_tag=True):
        rest, language = f"{parts[1]}{parts[3]}".strip(), parts[2].strip()
        return (_field(rest, language) or Heading("", language))._replace(name=rest)
    if found := _field(words):
        return found._replace(name=text)
    if language_named(words):
        return Heading("term", words, name=text)
    for cut in range(len(words) - 1, 0, -1):
        # Latin words need a separator, or "notees" would be a note in Spanish.
        if (pair := words[cut - 1 : cut + 1]).isalpha() and max(pair) < "\u2e80":
            continue
        for language, rest in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            language = language.strip(_SEPARATORS)
            if language_named(language) and (found := _field(rest, language)):
                return found._replace(name=text)
    return Heading("", name=text)
