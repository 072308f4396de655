"""The limits on what is read. docs/limits.md states them."""

import unicodedata

from termbank.errors import UserError

MB = 1 << 20
MAX_UPLOAD_BYTES = 1024 * MB
MAX_UNPACKED_BYTES = 1024 * MB
MAX_ZIP_FILES = 500_000

MAX_MEMORY_BYTES = 4096 * MB
SECONDS_PER_MB = 30

MAX_NESTING = 50
MAX_ALIAS_GROWTH = 10
MAX_LINES = 20_000_000

MAX_PAGES = 10_000
MAX_TEXT_BYTES = 200 * MB
MAX_DOCUMENT_CHARACTERS = 50_000_000
MAX_CORPUS_CHARACTERS = 500_000_000

MAX_ENTRIES = 1_000_000
MAX_CELLS = 20_000_000
MAX_COLUMNS = 2_000
MAX_BANK_CHARACTERS = 300_000_000
MAX_ENTRY_CHARACTERS = 1_000_000
MAX_TERM_LENGTH = 500


def check_size(name: str, size: int, limit: int = MAX_UPLOAD_BYTES) -> None:
    if size > limit:
        raise UserError(f"{name} is larger than the limit of {limit // MB:,} MB.")


def check_count(name: str, count: int, limit: int, things: str) -> None:
    if count > limit:
        raise UserError(f"{name} has more than the limit of {limit:,} {things}.")


def too_deep(name: str, limit: int = MAX_NESTING) -> UserError:
    return UserError(f"{name} is nested more than {limit:,} levels deep.")


def too_long(term: str) -> bool:
    """A sign such as ㎒ counts as the letters that it is indexed by."""
    return len(term) > MAX_TERM_LENGTH or len(unicodedata.normalize("NFKC", term)) > MAX_TERM_LENGTH
