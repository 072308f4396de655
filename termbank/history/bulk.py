"""Many rows in one statement.

SQLite has one writer, and `bulk_create` spends most of a large write building models and SQL while
holding that lock. These functions take plain tuples, in SQL that SQLite and PostgreSQL share.
"""

import json
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

T = TypeVar("T")

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def json_column(value: Any) -> str | None:
    return None if value is None else _encode(value)


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]], then: str = "") -> None:
    """Insert rows of database values. `then` is an ON CONFLICT clause."""
    names = ", ".join(f'"{column}"' for column in columns)
    marks = ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        cursor.executemany(f'INSERT INTO "{model._meta.db_table}" ({names}) VALUES ({marks}) {then}', rows)


def delete(model: type[Model], column: str, values: Iterable[Any]) -> None:
    """Delete the rows whose column holds one of the values, without cascading."""
    with connection.cursor() as cursor:
        cursor.executemany(f'DELETE FROM "{model._meta.db_table}" WHERE "{column}" = %s', zip(values))


def batches(items: Iterable[T], size: int = 900) -> Iterable[list[T]]:
    """Lists short enough for an IN clause on any database."""
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])
