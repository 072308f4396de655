"""Getting Django and the database ready."""

import os
import time
from pathlib import Path


def setup() -> None:
    """Load Django, creating or upgrading the database if need be. Call it before importing any model."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "termbank.config.settings")
    import django
    from django.apps import apps

    if apps.ready:
        return
    django.setup()

    from django.core.management import call_command
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from termbank.backups.database import refuse_newer, snapshot

    executor = MigrationExecutor(connection)
    refuse_newer(executor.loader, "The database")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if connection.vendor == "postgresql":
            # Servers that start together take turns, and the later ones find nothing left to do.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(hashtext('termbank migrations'))")
        if connection.vendor == "sqlite" and executor.loader.applied_migrations:
            copy = Path(f"{connection.settings_dict['NAME']}.before-{time.strftime('%Y%m%d-%H%M%S')}")
            copy.touch(mode=0o600)
            snapshot(copy)
        call_command("migrate", verbosity=0, interactive=False)
        connection.close()  # releases the lock
