"""Named bytes, from files and folders, and their text."""

import io
import os
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import chardet

from termbank.errors import UserError
from termbank.formats.limits import MAX_LINES, check_count, check_size

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""How DOC and XLS files begin, and the newer ones if they have a password."""
_LONGEST_NAME = 1000
_NOT_IN_NAMES = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Text pasted from a terminal or a PDF holds the odd one, and no database stores the first.
_NOT_IN_TEXT = "\0\1\2\3\4\5\6"


class File(NamedTuple):
    name: str
    data: bytes

    @classmethod
    def named(cls, name: str, data: bytes) -> "File":
        """A user's file, under a name that can be stored and shown on one line."""
        return cls(_NOT_IN_NAMES.sub("\ufffd", name[-_LONGEST_NAME:]), data)

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.name)[1].lower()


class Decoded(NamedTuple):
    name: str
    text: str  # with newlines as \n
    encoding: str


def decode(file: File, encoding: str = "") -> Decoded:
    used = (
        encoding or chardet.detect(file.data, max_bytes=len(file.data) + 1, prefer_superset=True)["encoding"]
    )
    if not used:
        raise UserError(f"{file.name} is a binary file, not plain text.")
    try:
        text = io.TextIOWrapper(io.BytesIO(file.data), used).read()
        text.encode()  # fails on half a character, which UTF-7 can spell
        if "\0" in text and text.count("\0") > len(text) / 10:
            raise ValueError("UTF-16, read as another encoding")
    except (ValueError, LookupError) as error:
        raise UserError(f"{file.name} is not valid {used} text. Save it as UTF-8.") from error
    check_count(file.name, text.count("\n"), MAX_LINES, "lines")
    for control in _NOT_IN_TEXT:  # many times faster than a pattern
        text = text.replace(control, " ")
    return Decoded(file.name, text.lstrip("\ufeff"), used)


def load(path: Path, name: str = "") -> File:
    try:
        check_size(name or path.name, path.stat().st_size)
        return File.named(name or path.name, path.read_bytes())
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def _stop(problem: str) -> None:
    raise UserError(problem)


def walk(paths: Iterable[Path | str], skip: Callable[[str], None] = _stop) -> Iterator[File]:
    """The files named, and those in the folders named.

    `skip` is told of those that cannot be read. A path that does not exist is an error, and so is the first
    problem if no file can be read.
    """
    problems: list[str] = []
    found = False
    for given in map(Path, paths):
        for name in names_in(given, problems.append) if given.is_dir() else [""]:
            try:
                file = load(given / name, name)
            except UserError as error:
                if not given.exists():
                    raise
                problems.append(str(error))
            else:
                found = True
                yield file
    if problems and not found:
        raise UserError(problems[0])
    for problem in problems:
        skip(problem)


def names_in(folder: Path, skip: Callable[[str], None] = _stop) -> list[str]:
    """Its files at any depth, in a fixed order, without hidden ones."""

    def closed(error: OSError) -> None:
        if not is_hidden(Path(error.filename).relative_to(folder).as_posix()):
            skip(f"Cannot read {error.filename}: {error.strerror}.")

    names = []
    for inner, _, found in os.walk(folder, onerror=closed):
        prefix = Path(inner).relative_to(folder).as_posix() + "/"
        names += [prefix.removeprefix("./") + name for name in found]
    return [name for name in sorted(names) if not is_hidden(name) and (folder / name).is_file()]


def is_hidden(name: str) -> bool:
    return any(
        part == "__MACOSX" or (part.startswith(".") and part.strip(".") != "") for part in name.split("/")
    )
