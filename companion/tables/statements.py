"""The statements of a tap, written once.

Having the ORM compose them anew took longer than all the rest of a tap. Columns and conversions
still come from the models, so these follow every migration and suit every database.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field

from companion.tables.models import Event, Table

_TABLE_FIELDS: dict[str, Field[Any, Any]] = {f.attname: f for f in Table._meta.concrete_fields}
_EVENT_FIELDS = [field for field in Event._meta.concrete_fields if not field.primary_key]


def _columns(fields: Any) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


_SELECT = f'SELECT {_columns(_TABLE_FIELDS.values())} FROM "{Table._meta.db_table}" WHERE "id" = %s'
_FIND_EVENT = f'SELECT 1 FROM "{Event._meta.db_table}" WHERE "table_id" = %s AND "event_id" = %s'
_INSERT = (
    f'INSERT INTO "{Event._meta.db_table}" ({_columns(_EVENT_FIELDS)})'
    f" VALUES ({', '.join('%s' for _ in _EVENT_FIELDS)})"
)


@cache
def _update(names: tuple[str, ...]) -> str:
    assignments = ", ".join(f'"{_TABLE_FIELDS[name].column}" = %s' for name in names)
    return f'UPDATE "{Table._meta.db_table}" SET {assignments} WHERE "id" = %s AND "version" = %s'


@cache
def _converters() -> list[tuple[Any, list[Any]]]:
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [field.cached_col for field in _TABLE_FIELDS.values()]
    return [
        (column, connection.ops.get_db_converters(column) + column.get_db_converters(connection))
        for column in columns
    ]


def select_table(table_id: str, *, hold: bool = False) -> Table | None:
    """`hold` locks the row. On SQLite a transaction already holds the whole database."""
    connection = connections[DEFAULT_DB_ALIAS]
    lock = " FOR UPDATE" if hold and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_SELECT + lock, [table_id])
        row = cursor.fetchone()
    if row is None:
        return None
    values = []
    for value, (column, converters) in zip(row, _converters(), strict=True):
        for convert in converters:
            value = convert(value, column, connection)
        values.append(value)
    return Table.from_db(DEFAULT_DB_ALIAS, list(_TABLE_FIELDS), values)


def is_logged(table: Table, event_id: str) -> bool:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_FIND_EVENT, [table.pk, event_id])
        return cursor.fetchone() is not None


def advance(table: Table, changed: Mapping[str, Any], event: Event) -> bool:
    """Update the table and log the event, unless the table's version has moved."""
    connection = connections[DEFAULT_DB_ALIAS]
    new_values = [_TABLE_FIELDS[n].get_db_prep_save(v, connection) for n, v in changed.items()]
    logged = [f.get_db_prep_save(getattr(event, f.attname), connection) for f in _EVENT_FIELDS]
    with connection.cursor() as cursor:
        cursor.execute(_update(tuple(changed)), [*new_values, table.pk, table.version])
        if not cursor.rowcount:
            return False
        cursor.execute(_INSERT, logged)
    return True
