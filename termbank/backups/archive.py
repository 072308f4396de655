"""Writing a backup, and bringing one back."""

import json
import os
import shutil
import zipfile
import zlib
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError
from django.utils import timezone

from termbank.accounts.models import OPERATOR, Bank, User
from termbank.backups import database
from termbank.corpus import store
from termbank.corpus.models import Document
from termbank.errors import Conflict, UserError
from termbank.jobs.models import ACTIVE, Job

FORMAT = 1
MANIFEST, DATABASE = "manifest.json", "termbank.sqlite3"


def back_up(path: Path) -> list[str]:
    """`path` appears only once it is whole. Returns the names of documents whose files are missing."""
    manifest = {"format": FORMAT, "release": version("termbank"), "made": timezone.now().isoformat()}
    missing = []
    with TemporaryDirectory(dir=settings.TERMBANK_HOME) as scratch, store.publishing(path) as draft:
        copy = Path(scratch, DATABASE)
        database.snapshot(copy)
        with database.opened(copy):
            names = dict(Document.objects.using(database.FILE).values_list("checksum", "name"))
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(MANIFEST, json.dumps(manifest))
                archive.write(copy, DATABASE)
                for checksum, name in names.items():
                    try:
                        archive.write(store.original_path(checksum), f"originals/{checksum}")
                    except FileNotFoundError:
                        missing.append(name)
            file.flush()
            os.fsync(file.fileno())
    return missing


def restore(path: Path, *, overwrite: bool = False) -> None:
    """The database changes in one transaction, after the documents are in place."""
    if not overwrite and (Bank.objects.exists() or User.objects.exclude(username=OPERATOR).exists()):
        raise Conflict("This installation already holds data. Give --overwrite to replace all of it.")
    try:
        with zipfile.ZipFile(path) as archive, TemporaryDirectory(dir=settings.TERMBANK_HOME) as scratch:
            if json.loads(archive.read(MANIFEST))["format"] > FORMAT:
                raise UserError("The backup comes from a newer release of Termbank. Upgrade this one first.")
            with database.opened(Path(archive.extract(DATABASE, scratch))):
                for name in archive.namelist():
                    if name.startswith("originals/"):
                        store.keep_original(archive.read(name))
                # Their tasks are not restored; a job that has been silent for long is queued again.
                Job.objects.using(database.FILE).filter(status__in=ACTIVE).update(heartbeat=timezone.now())
                database.replace(source=database.FILE, target=DEFAULT_DB_ALIAS)
    except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError) as error:
        raise UserError(f"{path} is damaged, or is not a Termbank backup. Nothing was changed.") from error
    except DatabaseError as error:
        raise UserError(f"The database could not be restored, and is as it was: {error}") from error
    # A ranking is named by a change set's id, which now means another change.
    shutil.rmtree(store.cache_path("runs"), ignore_errors=True)
