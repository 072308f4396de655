"""A file that waits between its preview and its import, for one user in one bank."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from termbank.accounts.models import Bank, User
from termbank.corpus.store import cache_path, publishing
from termbank.errors import NotFound
from termbank.formats.files import File

KEPT_SECONDS = 24 * 60 * 60


def hold(*, bank: Bank, user: User, file: File) -> UUID:
    token = uuid4()
    with publishing(_folder(bank, user, token)) as folder:
        folder.mkdir()
        (folder / "name").write_text(file.name, "utf-8")
        (folder / "data").write_bytes(file.data)
    return token


def held(bank: Bank, user: User, token: UUID) -> File:
    folder = _folder(bank, user, token)
    try:
        return File((folder / "name").read_text("utf-8"), (folder / "data").read_bytes())
    except FileNotFoundError as error:
        raise NotFound(_("This file was imported or cancelled, or has expired. Choose it again.")) from error


def release(*, bank: Bank, user: User, token: UUID) -> None:
    shutil.rmtree(_folder(bank, user, token), ignore_errors=True)


def release_expired() -> None:
    for folder in cache_path("uploads").glob("*"):
        with suppress(FileNotFoundError):  # another request got there first
            if folder.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(folder)


def folders_of(bank: Bank) -> list[Path]:
    return list(cache_path("uploads").glob(f"{bank.pk}-*"))


def _folder(bank: Bank, user: User, token: UUID) -> Path:
    return cache_path("uploads", f"{bank.pk}-{user.pk}-{token.hex}")
