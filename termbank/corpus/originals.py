"""Banks share an original by its checksum, so one bank's removal must not take another's file."""

from collections.abc import Iterable

from django.db import connection, transaction
from django.utils.translation import gettext as _

from termbank.corpus import store
from termbank.corpus.models import Document
from termbank.corpus.texts import forget_text
from termbank.errors import Conflict
from termbank.history.bulk import batches


def claim(documents: Iterable[Document]) -> None:
    """Inside the transaction that adds the documents: their originals are there, and stay until it ends."""
    _lock()
    for document in documents:
        if not store.original_path(document.checksum).exists():
            raise Conflict(
                _("%(name)s was being removed just now. Add the files again.") % {"name": document}
            )


def forget_unused(checksums: Iterable[str]) -> None:
    """Remove the originals that no document refers to, and their texts."""
    for batch in batches(checksums):
        with transaction.atomic():
            _lock()
            used = Document.objects.filter(checksum__in=batch).values_list("checksum", flat=True)
            for checksum in set(batch) - set(used):
                forget_text(checksum)
                store.original_path(checksum).unlink(missing_ok=True)


def _lock() -> None:
    """On SQLite, transactions take turns by themselves."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext('termbank originals'))")
