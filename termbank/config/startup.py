"""Getting Django and the database ready."""

import os
import time
from pathlib import Path

from extraction.fingerprint import of_languages
from termbank import disk


def setup() -> None:
    """Load Django, creating or upgrading the database if need be. Call it before importing any model."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "termbank.config.settings")
    import django
    from django.apps import apps

    if apps.ready:
        return
    django.setup()
    if _behind():
        _migrate()

    from termbank.review.models import Indexing

    if not Indexing.objects.filter(languages=of_languages()).exists():
        from termbank.review.reindexing import reindex

        reindex()


def _behind() -> bool:
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from termbank.backups.database import refuse_newer

    executor = MigrationExecutor(connection)
    refuse_newer(executor.loader, "The database")
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    """In one transaction: a crash changes nothing, and processes that start together take turns."""
    from django.core.management import call_command
    from django.db import connection, transaction

    from termbank.backups.database import snapshot

    # SQLite cannot turn its checks off inside a transaction. Each migration makes them when it ends.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext('termbank migrations'))")
        elif _behind() and connection.introspection.table_names():
            copy = Path(f"{connection.settings_dict['NAME']}.before-{time.strftime('%Y%m%d-%H%M%S')}")
            with disk.publishing(copy) as draft:
                snapshot(draft)
        call_command("migrate", verbosity=0, interactive=False)
