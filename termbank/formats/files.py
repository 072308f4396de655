"""Named bytes, from files, folders and zips."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import chardet

from termbank.errors import UserError

MAX_BYTES = 1 << 30
MAX_ZIP_FILES = 100_000
_CONTROL = re.compile(r"[\x00-\x06]")


class File(NamedTuple):
    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def decode(file: File) -> str:
    """The file's text, with newlines as \\n."""
    encoding = chardet.detect(file.data, max_bytes=len(file.data) + 1, prefer_superset=True)["encoding"]
    try:
        text = file.data.decode(encoding) if encoding else None
    except UnicodeDecodeError as error:
        raise UserError(f"{file.name} is not valid {encoding} text. Save it as UTF-8.") from error
    if text is None or _CONTROL.search(text):
        raise UserError(f"{file.name} is a binary file, not plain text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def load(path: Path, name: str = "") -> File:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB.")
        # A name that is not valid Unicode could be neither stored nor shown.
        return File((name or path.name).encode(errors="replace").decode(), path.read_bytes())
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def walk(paths: Iterable[Path | str]) -> Iterator[File]:
    """The files named and those in the folders named, in a fixed order, without hidden ones."""
    for path in map(Path, paths):
        if not path.is_dir():
            yield load(path)
            continue
        for inner in sorted(path.rglob("*"), key=str):
            name = inner.relative_to(path).as_posix()
            if not _hidden(name) and inner.is_file():
                yield load(inner, name)


def unpack(file: File) -> Iterator[File]:
    """The files in a zip; any other file as it is."""
    if file.suffix != ".zip":
        yield file
        return
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            members = [item for item in archive.infolist() if not (item.is_dir() or _hidden(item.filename))]
            if len(members) > MAX_ZIP_FILES or sum(item.file_size for item in members) > MAX_BYTES:
                raise UserError(
                    f"{file.name} unpacks to more than {MAX_ZIP_FILES:,} files or {MAX_BYTES >> 20} MB."
                )
            for item in sorted(members, key=lambda item: item.filename):
                yield File(item.filename, archive.read(item))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise UserError(f"{file.name} is a damaged or encrypted zip file.") from error


def _hidden(name: str) -> bool:
    return any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in PurePosixPath(name).parts)
