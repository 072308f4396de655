"""A user dictionary for the jieba segmenter."""

import re
from collections.abc import Sequence
from typing import BinaryIO

from extraction.languages import pool
from termbank.errors import UserError
from termbank.formats.records import VALID
from termbank.formats.terms.losses import Losses
from termbank.formats.terms.writing import About, Item

# jieba takes a last word of digits or small letters for a frequency or a tag; "# " begins a comment.
_MISREAD = re.compile(r"\s(\d+|[a-z]+)$|^#( |$)")


def write(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    """Words without frequencies, so that jieba works out for each the one that keeps it whole."""
    terms = [(item.entry.life, tag, term.text.strip()) for item in items for tag, term in item.entry.terms()]
    tags = {tag for _, tag, _ in terms}
    if about.language:
        tags = {tag for tag in tags if pool(tag) == pool(about.language)}
    else:
        tags = {tag for tag in tags if tag.split("-")[0] == "zh"}
    ours = [(life, text) for life, tag, text in terms if tag in tags]
    in_force = [text for life, text in ours if life == VALID]
    words = [text for text in in_force if text and text.isprintable() and not _MISREAD.search(text)]
    if not words:
        raise UserError(f"There are no terms in “{about.language or 'zh'}” for a jieba dictionary to hold.")
    file.write("".join(f"{word}\n" for word in dict.fromkeys(words)).encode())
    losses = {
        "Terms in other languages left out": len(terms) - len(ours),
        "Terms of retired or superseded concepts left out": len(ours) - len(in_force),
        "Terms that jieba would misread, such as “Wi-Fi 6”, left out": len(in_force) - len(words),
        "Concepts reduced to their terms, without ids, statuses, definitions or other fields": len(items),
    }
    return Losses(losses).messages()
