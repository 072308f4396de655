"""Many rows in one statement.

SQLite has one writer, and `bulk_create` spends most of a large write building models and SQL while
holding that lock. These functions take plain tuples.
"""

import gc
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

T = TypeVar("T")
COPY_FROM = 50
"""Rows."""

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def json_column(value: Any) -> str | None:
    return None if value is None else _encode(value)


def insert(
    model: type[Model],
    columns: Sequence[str],
    rows: Iterable[Sequence[Any]],
    then: str = "",
    using: str = DEFAULT_DB_ALIAS,
) -> None:
    """Insert rows of database values. `then` is an ON CONFLICT clause."""
    names = ", ".join(f'"{column}"' for column in columns)
    database, table, values = connections[using], f'"{model._meta.db_table}"', list(rows)
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor != "postgresql" or len(values) < COPY_FROM:
            marks = ", ".join(["%s"] * len(columns))
            cursor.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks}) {then}", values)
            return
        # COPY is several times faster, but knows no ON CONFLICT.
        if then:
            cursor.execute(f"CREATE TEMPORARY TABLE incoming AS SELECT {names} FROM {table} WITH NO DATA")
        with cursor.copy(f"COPY {'incoming' if then else table} ({names}) FROM STDIN") as copy:
            for row in values:
                copy.write_row(row)
        if then:
            cursor.execute(f"INSERT INTO {table} ({names}) SELECT {names} FROM incoming {then}")
            cursor.execute("DROP TABLE incoming")


def delete(model: type[Model], column: str, values: Iterable[Any]) -> None:
    """Delete the rows whose column holds one of the values, without cascading."""
    with connection.cursor() as cursor:
        cursor.executemany(f'DELETE FROM "{model._meta.db_table}" WHERE "{column}" = %s', list(zip(values)))


@contextmanager
def many_objects() -> Iterator[None]:
    """Pause the cycle collector, which would walk a large import's records again and again."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:  # or else an outer call still wants it paused
            gc.enable()


def batches(items: Iterable[T], size: int = 900) -> Iterable[list[T]]:
    """Lists short enough for an IN clause on any database."""
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])
