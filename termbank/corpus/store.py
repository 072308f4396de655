"""The file store. `originals/` is the truth; whatever is in `cache/` can be rebuilt."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from django.conf import settings


def original_path(checksum: str) -> Path:
    return Path(settings.TERMBANK_HOME, "originals", checksum[:2], checksum)


def cache_path(*parts: str) -> Path:
    return Path(settings.TERMBANK_HOME, "cache", *parts)


@contextmanager
def publishing(path: Path) -> Iterator[Path]:
    """A place to write a file or folder, which becomes `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    try:
        yield draft
        try:
            draft.replace(path)
        except OSError:
            # A folder cannot replace another; a second process has then published the same content.
            if not path.is_dir():
                raise
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)


def keep_original(data: bytes) -> str:
    """Store a file durably, and return its checksum."""
    checksum = hashlib.sha256(data).hexdigest()
    path = original_path(checksum)
    if not path.exists():
        with publishing(path) as draft, draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    return checksum
