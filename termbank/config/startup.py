"""Getting Django and the database ready."""

import os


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

    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if connection.vendor == "postgresql":
            # Servers that start together take turns, and the later ones find nothing left to do.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(hashtext('termbank migrations'))")
        call_command("migrate", verbosity=0, interactive=False)
        connection.close()  # releases the lock
