"""An entry as one row of a list."""

from typing import NamedTuple

from termbank.bank.models import Concept
from termbank.bank.search import headword
from termbank.editions.models import FrozenEntry
from termbank.formats.records import Term
from termbank.web.templatetags.entries import side_by_side

MOST_EQUIVALENTS = 6


class Row(NamedTuple):
    concept: Concept | FrozenEntry
    language: str
    term: Term
    equivalents: list[tuple[str, str]]
    more: int
    definition: str

    @classmethod
    def of(cls, concept: Concept | FrozenEntry, query: str, language: str = "") -> "Row":
        tag, term = headword(concept.entry, query, language)
        tags = {term.text: tag}  # an abbreviation that many languages share is shown once
        for held in side_by_side(concept.entry):
            if fresh := [other.text for other in held.ranked_terms() if other.text not in tags]:
                tags[fresh[0]] = held.language
        shown = [(held_in, text) for text, held_in in tags.items()][1 : MOST_EQUIVALENTS + 1]
        more = len({other.text for _, other in concept.entry.terms()}) - len(shown) - 1
        section = concept.entry.section(tag)
        definition = section.definitions[0].text if section and section.definitions else ""
        return cls(concept, tag, term, shown, more, definition)
