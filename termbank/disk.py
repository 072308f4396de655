"""Writing files so that a crash or a full disk leaves each one whole, or as it was."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

DRAFT = ".draft-"


@contextmanager
def publishing(path: Path, *, flush: bool = True) -> Iterator[Path]:
    """A place to write a file or folder, which becomes `path` only once it is whole.

    Without `flush`, a power cut may still leave it short; its reader must then notice.
    """
    with scratch(path.parent) as draft:
        yield draft
        if flush:
            for written in (*draft.rglob("*"), draft):
                _flush(written)
        try:
            draft.replace(path)
        except OSError:
            # A folder cannot replace another; a second process has then published the same content.
            if not (draft.is_dir() and path.is_dir()):
                raise
        if flush:
            _flush(path.parent)


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A free name in the folder. What it names is removed afterwards, or after a crash by `sweep`."""
    draft = folder / f"{DRAFT}{uuid4().hex}"
    try:
        yield draft
    finally:
        _remove(draft)


def sweep(folder: Path, older_than: float) -> None:
    """Remove the drafts that killed processes left below the folder, more than so many seconds ago."""
    for parent, folders, files in os.walk(folder):
        for name in (*folders, *files):
            with suppress(FileNotFoundError):  # it has just been published
                if name.startswith(DRAFT) and Path(parent, name).stat().st_mtime < time.time() - older_than:
                    _remove(Path(parent, name))


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    path.unlink(missing_ok=True)


def _flush(path: Path) -> None:
    if os.name == "nt" and path.is_dir():  # Windows cannot open a folder
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
