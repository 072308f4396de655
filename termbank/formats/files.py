"""Named bytes, from files, folders and zips."""

import io
import os
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import chardet

from termbank.errors import UserError

MAX_BYTES = 1 << 30
MAX_ZIP_FILES = 100_000
_UTF8_NAME = 0x800
_ZIP_ENCODINGS = ("utf-8", "gb18030", "big5hkscs", "cp850")
_CONTROL = re.compile(r"[\x00-\x06]")


class File(NamedTuple):
    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.name)[1].lower()


def encoding_of(file: File) -> str:
    """Empty for a binary file."""
    return chardet.detect(file.data, max_bytes=len(file.data) + 1, prefer_superset=True)["encoding"] or ""


def decode(file: File, encoding: str = "") -> str:
    """The file's text, with newlines as \\n."""
    encoding = encoding or encoding_of(file)
    try:
        text = file.data.decode(encoding) if encoding else None
    except (UnicodeError, LookupError) as error:
        raise UserError(f"{file.name} is not valid {encoding} text. Save it as UTF-8.") from error
    # Text pasted from a terminal or a PDF holds the odd control character.
    text, controls = _CONTROL.subn(" ", text) if text is not None else ("", 1)
    if controls > len(text) / 200:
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


def load_packed(path: Path) -> File:
    """A file as it is, or a folder as a zip of its files."""
    if not path.is_dir():
        return load(path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in walk([path]):
            archive.writestr(zipfile.ZipInfo(file.name), file.data)
    return File(f"{path.resolve().name}.zip", packed.getvalue())


def walk(paths: Iterable[Path | str]) -> Iterator[File]:
    """The files named and those in the folders named, in a fixed order, without hidden ones."""
    for path in map(Path, paths):
        if not path.is_dir():
            yield load(path)
            continue
        names = []
        for folder, _, found in os.walk(path):
            prefix = Path(folder).relative_to(path).as_posix() + "/"
            names += [prefix.removeprefix("./") + name for name in found]
        for name in sorted(names):
            if not _hidden(name) and (inner := path / name).is_file():
                yield load(inner, name)


def check_archive(file: File) -> None:
    """Refuse a zip, or a format built on one, that is damaged or unpacks to more than the limits."""
    with open_archive(file):
        pass


def unpack(file: File) -> Iterator[File]:
    """The files in a zip; any other file as it is."""
    if file.suffix != ".zip":
        yield file
        return
    with open_archive(file) as archive:
        members = [item for item in archive.infolist() if not (item.is_dir() or _hidden(item.filename))]
        for name, item in sorted(zip(_names(members), members, strict=True), key=itemgetter(0)):
            yield File(name, archive.read(item))


@contextmanager
def open_archive(file: File) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_ZIP_FILES or sum(item.file_size for item in members) > MAX_BYTES:
                raise UserError(
                    f"{file.name} unpacks to more than {MAX_ZIP_FILES:,} files or {MAX_BYTES >> 20} MB."
                )
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise UserError(f"{file.name} is damaged or encrypted.") from error


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its local code page and does not say which."""
    raw = {item: item.orig_filename.encode("cp437") for item in members if not item.flag_bits & _UTF8_NAME}
    encoding = (
        chardet.detect(b"\n".join(raw.values()), include_encodings=_ZIP_ENCODINGS)["encoding"] or "cp437"
    )
    return [
        raw[item].decode(encoding, "replace").replace("\\", "/") if item in raw else item.filename
        for item in members
    ]


def _hidden(name: str) -> bool:
    return any(
        part == "__MACOSX" or (part.startswith(".") and part.strip(".") != "") for part in name.split("/")
    )
