"""Copying the data between this installation's database and an SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import BooleanField, CharField, IntegerField, JSONField, Model, TextField
from django.db.models.functions import Cast

from termbank.errors import UserError
from termbank.history import bulk

FILE = "file"
"""The alias of the SQLite file's connection."""
_ALIKE = (BooleanField, CharField, IntegerField, JSONField, TextField)


@contextmanager
def opened(path: Path) -> Iterator[None]:
    """Make the file available as `FILE`, with this release's tables."""
    settings = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[FILE] = connections.configure_settings(settings)[DEFAULT_DB_ALIAS]
    try:
        refuse_newer(MigrationLoader(connections[FILE]), "The backup")
        call_command("migrate", database=FILE, verbosity=0, interactive=False)
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def refuse_newer(loader: MigrationLoader, what: str) -> None:
    """An older release would misread, and then overwrite, what a newer one stored."""
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise UserError(f"{what} comes from a newer release of Termbank. Upgrade this one first.")


def snapshot(path: Path) -> None:
    """Write the database as it is at one moment, while others go on using it."""
    path.touch(mode=0o600)
    if connection.vendor == "sqlite":
        name = connection.settings_dict["NAME"]
        with closing(sqlite3.connect(name)) as live, closing(sqlite3.connect(path)) as copy:
            live.backup(copy)
        return
    with opened(path), transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        replace(source=DEFAULT_DB_ALIAS, target=FILE)


@bulk.many_objects()
def replace(*, source: str, target: str) -> None:
    """Make the target hold the source's data and nothing else, or leave it as it was."""
    database = connections[target]
    models = [model for model in apps.get_models() if model.__module__.startswith("termbank.")]
    # A session or a queued task would name a user or a job of the data that is being replaced.
    passing = [apps.get_model("sessions.Session"), apps.get_model("django_tasks_database.DBTaskResult")]
    tables = [model._meta.db_table for model in (*models, *passing)]
    with transaction.atomic(target), database.cursor() as cursor:
        for statement in database.ops.sql_flush(no_style(), tables, allow_cascade=True):
            cursor.execute(statement)
        for model in models:
            _copy(model, source, target)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy(model: type[Model], source: str, target: str) -> None:
    """Not by `bulk_create`, which would stamp each row with the present time."""
    fields, database = model._meta.concrete_fields, connections[target]
    # JSON passes as text, and only ids and times differ between the databases.
    columns = [
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
        for field in fields
    ]
    adapted = [
        (place, field)
        for place, field in enumerate(fields)
        if not isinstance(getattr(field, "target_field", field), _ALIKE)
    ]
    for batch in bulk.batches(model._base_manager.using(source).values_list(*columns).iterator(), 5000):
        rows = [list(row) for row in batch]
        for place, field in adapted:
            for row in rows:
                row[place] = field.get_db_prep_save(row[place], database)
        bulk.insert(model, [str(field.column) for field in fields], rows, using=target)
