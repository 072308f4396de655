"""The file store. `originals/` is the truth; whatever is in `cache/` can be rebuilt."""

import hashlib
import shutil
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Literal, get_args

from django.conf import settings

from extraction.fingerprint import of_analysis
from termbank import disk

Analysed = Literal["tokens", "runs"]

FLUSHES = 16
"""Originals to keep at once: each is flushed to the disk, and many flushes take little longer than one."""


def original_path(checksum: str) -> Path:
    return Path(settings.TERMBANK_HOME, "originals", checksum[:2], checksum)


def cache_path(*parts: str) -> Path:
    return Path(settings.TERMBANK_HOME, "cache", *parts)


def analysed_path(kind: Analysed, *parts: str) -> Path:
    """For what only this release of the extraction code can read."""
    return cache_path(kind, of_analysis(), *parts)


def forget_other_releases() -> None:
    for kind in get_args(Analysed):
        for folder in set(cache_path(kind).glob("*")) - {analysed_path(kind)}:
            shutil.rmtree(folder, ignore_errors=True)


def publishing(path: Path, *, flush: bool = True) -> AbstractContextManager[Path]:
    """`disk.publishing`, for a path in the store."""
    # The cache may be deleted at any time, and must come back private.
    cache_path().mkdir(mode=0o700, exist_ok=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    return disk.publishing(path, flush=flush)


def keep_original(data: bytes) -> str:
    """Store a file durably, and return its checksum."""
    checksum = hashlib.sha256(data).hexdigest()
    path = original_path(checksum)
    if not path.exists():
        with publishing(path) as draft:
            draft.write_bytes(data)
    return checksum
