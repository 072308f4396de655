"""Zips, and the formats built on them. Members are read into memory: a name in a zip never becomes a path."""

import io
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import chardet

from termbank.errors import UserError
from termbank.formats.files import File, is_hidden, load, names_in
from termbank.formats.limits import MAX_UNPACKED_BYTES, MAX_ZIP_FILES, MB, check_count

ZIP = b"PK\3\4"
_LISTED = b"PK\1\2"
_UTF8_NAME = 0x800
_NAME_ENCODINGS = ("utf-8", "gb18030", "big5hkscs", "cp850")


@contextmanager
def open_archive(file: File) -> Iterator[ZipFile]:
    """Read its members with `read_member`."""
    # Listing millions of members would itself take all memory. The margin is for those of stored DOCX files.
    check_count(file.name, file.data.count(_LISTED) // 4, MAX_ZIP_FILES, "files")
    try:
        with ZipFile(io.BytesIO(file.data)) as archive:
            members = archive.infolist()
            _check_contents(file.name, [item.file_size for item in members])
            # Python unpacks the other methods without bound, whatever size the member declares.
            if any(item.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for item in members):
                raise UserError(f"{file.name} is encrypted or unusually compressed. Save it as a plain zip.")
            yield archive
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise UserError(f"{file.name} is damaged or encrypted.") from error


def _check_contents(name: str, sizes: list[int]) -> None:
    check_count(name, len(sizes), MAX_ZIP_FILES, "files")
    if sum(sizes) > MAX_UNPACKED_BYTES:
        raise UserError(f"{name} unpacks to more than the limit of {MAX_UNPACKED_BYTES // MB:,} MB.")


def read_member(archive: ZipFile, item: ZipInfo) -> bytes:
    """No more than it declares is unpacked, so a member that lies about its size fails its checksum."""
    with archive.open(item) as member:
        return member.read(item.file_size + 1)


def unpack(file: File) -> list[File]:
    """The files in a zip, without hidden ones and links."""
    with open_archive(file) as archive:
        members = [item for item in archive.infolist() if _is_file(item)]
        named = sorted(zip(_names(members), members, strict=True), key=itemgetter(0))
        return [File.named(name, read_member(archive, item)) for name, item in named]


def _is_file(item: ZipInfo) -> bool:
    return not (
        item.filename.endswith("/") or is_hidden(item.filename) or stat.S_ISLNK(item.external_attr >> 16)
    )


def _names(members: list[ZipInfo]) -> list[str]:
    """Windows writes names in its local code page and does not say which."""
    raw = {item: item.orig_filename.encode("cp437") for item in members if not item.flag_bits & _UTF8_NAME}
    found = chardet.detect(b"\n".join(raw.values()), include_encodings=_NAME_ENCODINGS)["encoding"]
    return [
        raw[item].decode(found, "replace").replace("\\", "/") if found and item in raw else item.filename
        for item in members
    ]


def load_packed(path: Path) -> File:
    """A file as it is, or a folder as a zip of its files."""
    if not path.is_dir():
        return load(path)
    folder, names, packed = path.resolve(), names_in(path), io.BytesIO()
    _check_contents(folder.name, [(folder / name).stat().st_size for name in names])
    with ZipFile(packed, "w") as archive:
        for name in names:
            # The folder is usually a clone of someone else's repository.
            if not (folder / name).resolve().is_relative_to(folder):
                raise UserError(f"{name} is a link to a file outside {path}. Remove it, or copy the file in.")
            file = load(folder / name, name)
            archive.writestr(ZipInfo(file.name), file.data)
    return File.named(f"{folder.name}.zip", packed.getvalue())
