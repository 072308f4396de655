"""Documents as text, with the places of their pages and paragraphs for citing."""

from termbank.formats.documents.batches import nothing_read, read_all, read_texts
from termbank.formats.documents.recognition import read
from termbank.formats.documents.text import Text

__all__ = ["Text", "nothing_read", "read", "read_all", "read_texts"]
