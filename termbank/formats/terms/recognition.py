"""Recognising the structured formats from a file's content."""

from collections.abc import Sequence

from termbank.formats.files import File
from termbank.formats.terms.result import Options, TermFile


def read_structured(file: File, languages: Sequence[str], options: Options) -> TermFile | None:
    """None for a file that can only be a table or a list."""
    return None
