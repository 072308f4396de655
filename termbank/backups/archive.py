"""Writing a backup, and bringing one back."""

import json
import shutil
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError
from django.utils import timezone

from termbank import disk
from termbank.accounts.models import OPERATOR, Bank, User
from termbank.backups import database
from termbank.corpus import store
from termbank.corpus.models import Document
from termbank.errors import Conflict, UserError
from termbank.history.bulk import batches
from termbank.jobs.models import ACTIVE, Job

FORMAT = 1
MANIFEST, DATABASE = "manifest.json", "termbank.sqlite3"


def back_up(path: Path) -> list[str]:
    """`path` appears only once it is whole. Returns the names of documents whose files are lost."""
    # A scheduled backup that lacks the server's settings finds a new, empty home.
    if path.exists() and path.stat().st_size and not _holds_data():
        raise Conflict(f"{path} was not replaced, because {settings.TERMBANK_HOME} holds no data.")
    with disk.publishing(path) as draft:
        draft.touch(mode=0o600)
        while True:
            missing = _write(draft)
            # Else a document was removed between the copy of the database and that of its file.
            if all(Document.objects.filter(checksum=checksum).exists() for checksum in missing):
                return list(missing.values())


def _holds_data() -> bool:
    return Bank.objects.exists() or User.objects.exclude(username=OPERATOR).exists()


def _write(path: Path) -> dict[str, str]:
    """Returns the checksum and name of each document whose file was not there."""
    manifest = {"format": FORMAT, "release": version("termbank"), "made": timezone.now().isoformat()}
    missing = {}
    with (
        disk.scratch(settings.TERMBANK_HOME) as folder,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        folder.mkdir(mode=0o700)
        database.snapshot(folder / DATABASE)
        with database.opened(folder / DATABASE):
            names = dict(Document.objects.using(database.FILE).values_list("checksum", "name"))
        archive.writestr(MANIFEST, json.dumps(manifest))
        for checksum, name in names.items():
            try:
                archive.write(store.original_path(checksum), f"originals/{checksum}")
            except FileNotFoundError:
                missing[checksum] = name
        archive.write(folder / DATABASE, DATABASE)
    return missing


def restore(path: Path, *, overwrite: bool = False) -> list[str]:
    """The database changes in one transaction, after the documents are in place.

    Returns the names of documents whose files the backup lacks.
    """
    if not overwrite and _holds_data():
        raise Conflict("This installation already holds data. Give --overwrite to replace all of it.")
    try:
        with zipfile.ZipFile(path) as archive, disk.scratch(settings.TERMBANK_HOME) as folder:
            if json.loads(archive.read(MANIFEST))["format"] > FORMAT:
                raise UserError("The backup comes from a newer release of Termbank. Upgrade this one first.")
            folder.mkdir(mode=0o700)
            # An empty file is a valid database, and would replace all the data with none.
            if not archive.getinfo(DATABASE).file_size:
                raise ValueError("The database is empty")
            with database.opened(Path(archive.extract(DATABASE, folder))):
                _keep_originals(archive)
                # Their tasks are not restored; a job that has been silent for long is queued again.
                Job.objects.using(database.FILE).filter(status__in=ACTIVE).update(heartbeat=timezone.now())
                # A ranking is named by a change set's id, which will mean another change.
                shutil.rmtree(store.analysed_path("runs"), ignore_errors=True)
                database.replace(source=database.FILE, target=DEFAULT_DB_ALIAS)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
        raise UserError(f"{path} is damaged, or is not a Termbank backup. Nothing was changed.") from error
    except DatabaseError as error:
        raise UserError(f"The database could not be restored, and is as it was: {error}") from error
    documents = Document.objects.values_list("checksum", "name")
    return [name for checksum, name in documents if not store.original_path(checksum).exists()]


def _keep_originals(archive: zipfile.ZipFile) -> None:
    names = [name for name in archive.namelist() if name.startswith("originals/")]
    with ThreadPoolExecutor(store.FLUSHES) as threads:
        for batch in batches(names, 8 * store.FLUSHES):
            list(threads.map(store.keep_original, map(archive.read, batch)))
