"""Deleting a bank.

Its rows go in one transaction, and its files after that. A note, written before the commit, lists the
files, so that neither a crash nor a job that was still writing leaves any behind.
"""

import json
import shutil
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from termbank.accounts.access import get_bank
from termbank.accounts.models import Bank, Role, User
from termbank.corpus import store, tokens
from termbank.corpus.originals import forget_unused
from termbank.errors import UserError
from termbank.exchange import uploads
from termbank.history.bulk import many_objects
from termbank.review import caches

# By then a running job has reported its progress, and learned that it is gone.
SETTLED_SECONDS = 600


@many_objects()
def delete_bank(*, bank: Bank, user: User, name: str) -> None:
    """Delete the bank for good. `name` is its name, typed as a confirmation. Accounts stay."""
    if _as_typed(name) != _as_typed(bank.name):
        raise UserError(_("Nothing was deleted. Type the bank’s name, “%(name)s”.") % {"name": bank.name})
    with transaction.atomic():
        # Stronger than a writer's lock: it also holds back new rows that would refer to the bank.
        Bank.objects.select_for_update().filter(pk=bank.pk).first()
        current = get_bank(user, bank.slug, Role.ADMIN)
        note = _write_note(current)
        current.delete()
    _remove_files(note)


def finish_deletions() -> None:
    """Remove whatever is left of the banks that were deleted a while ago."""
    for note in store.cache_path("deleted").glob("*.json"):
        with suppress(FileNotFoundError):  # another process got there first
            if note.stat().st_mtime < time.time() - SETTLED_SECONDS:
                _remove_files(note)
                note.unlink()


def _as_typed(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).split()


def _write_note(bank: Bank) -> Path:
    folders = [tokens.folder_of_bank(bank.pk), *map(caches.folder_of, bank.runs.only("cache_name"))]
    listed = {
        "folders": [str(path.relative_to(store.cache_path())) for path in folders + uploads.folders_of(bank)],
        "checksums": list(bank.documents.values_list("checksum", flat=True).distinct()),
    }
    note = store.cache_path("deleted", f"{bank.uid}.json")
    with store.publishing(note) as draft:
        draft.write_text(json.dumps(listed))
    return note


def _remove_files(note: Path) -> None:
    if Bank.objects.filter(uid=note.stem).exists():  # the deletion never committed
        return
    listed = json.loads(note.read_text())
    for folder in listed["folders"]:
        shutil.rmtree(store.cache_path(folder), ignore_errors=True)
    forget_unused(listed["checksums"])
