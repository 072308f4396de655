"""Stretches of a document, read from the stored text so that no quotation is retyped."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank
from termbank.corpus.selectors import get_document
from termbank.corpus.texts import text_of
from termbank.errors import UserError
from termbank.formats.documents import Text

LONGEST_QUOTATION = 2000
SURROUNDINGS = 300


@dataclass(frozen=True, slots=True)
class Span:
    """Offsets into the text of the document with this id."""

    document: int
    start: int
    end: int


class Passage(NamedTuple):
    before: str
    match: str
    after: str
    source: str


def quote(bank: Bank, span: Span) -> tuple[str, str]:
    """The span's words and their source."""
    found = passage(bank, span)
    return found.match.strip(), found.source


def passage(bank: Bank, span: Span) -> Passage:
    """The span within its paragraph, of which a long one gives only the nearest part."""
    document = get_document(bank, span.document)
    text = text_of(document)
    start, end = span.start, span.end
    if not 0 <= start < end <= len(text.text) or not text.text[start:end].strip():
        raise UserError(_("%(name)s has no text at that place.") % {"name": document.name})
    if end - start > LONGEST_QUOTATION:
        raise UserError(
            _("A quotation can have at most %(limit)d characters.") % {"limit": LONGEST_QUOTATION}
        )
    bounds = [0, *text.paragraphs, len(text.text)]
    first, last = bounds[text.paragraph_at(start)], bounds[text.paragraph_at(end - 1) + 1]
    return Passage(
        text.text[max(first, start - SURROUNDINGS) : start],
        text.text[start:end],
        text.text[end : min(last, end + SURROUNDINGS)].rstrip(),
        _source(document.name, text, start),
    )


def _source(name: str, text: Text, offset: int) -> str:
    if page := text.page_at(offset):
        return _("%(name)s, page %(number)d") % {"name": name, "number": page}
    return _("%(name)s, paragraph %(number)d") % {"name": name, "number": text.paragraph_at(offset)}
