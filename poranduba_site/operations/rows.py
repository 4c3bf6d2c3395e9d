"""A table's rows as plain JSON values, the same from every database."""

import base64
import hashlib
import json
from collections.abc import Iterable, Iterator
from datetime import timedelta
from decimal import Decimal
from itertools import islice
from typing import Any

from django.db import connection
from django.db.models import Field, JSONField
from django.utils.duration import duration_iso_string

from poranduba_site.operations.schema import Table

Row = list[Any]

_ROWS_AT_ONCE = 200


def _fields(table: Table) -> list["Field[Any, Any]"]:
    return [field for field in table._meta.local_concrete_fields if not field.generated]


def columns_of(table: Table) -> list[str]:
    return sorted(field.attname for field in _fields(table))


def read(table: Table) -> Iterator[Row]:
    stored = table._base_manager.order_by("pk").values_list(*columns_of(table))
    for values in stored.iterator(_ROWS_AT_ONCE):
        yield [plain(value) for value in values]


def plain(value: object) -> Any:
    """In the form that each field's `to_python` reads back."""
    if value is None or isinstance(value, str | int | float | list | dict):
        return value
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def insert(table: Table, rows: Iterator[Row]) -> None:
    """Without the ORM, which would stamp `auto_now` fields with today's date."""
    fields = sorted(_fields(table), key=lambda field: field.attname)
    quote = connection.ops.quote_name
    statement = "INSERT INTO {} ({}) VALUES ({})".format(
        quote(table._meta.db_table),
        ", ".join(quote(str(field.column)) for field in fields),
        ", ".join("%s" for _ in fields),
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            values = [[_stored(*pair) for pair in zip(fields, row, strict=True)] for row in batch]
            cursor.executemany(statement, values)


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, connection)  # JSON's null, not SQL's.
    return field.get_db_prep_save(field.to_python(value), connection)


def summarise(rows: Iterable[Row]) -> tuple[int, int]:
    """How many rows, and a digest of every value in them.

    It ignores only what databases do differently: the order of rows, the order of an object's
    keys, and whether a whole number is written as 100 or 1e2.
    """
    count = digest = 0
    for row in rows:
        canonical = json.dumps(json.loads(json.dumps(row), parse_float=_number), sort_keys=True)
        digest += int.from_bytes(hashlib.sha256(canonical.encode()).digest())
        count += 1
    return count, digest


def _number(text: str) -> int | float:
    exact = Decimal(text)
    return int(exact) if exact == exact.to_integral_value() else float(text)
