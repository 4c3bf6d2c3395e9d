"""Fills a server's database with trackers. Runs inside Django, through `poranduba shell`."""

from typing import TypeVar

from django.db import models, transaction

from cards.web.keys import ID_LENGTH
from companion.tables.models import Event, Member, Role, Seat, Table

BATCH = 2000
Row = TypeVar("Row", bound=models.Model)


def fill(count: int, model_id: str) -> None:
    """Copies of one real table, with its key, seats and log, under the ids `0…0` and up."""
    model = Table.objects.get(pk=model_id)
    seats, events = list(model.seats.all()), list(model.events.all())
    for start in range(0, count, BATCH):
        ids = [str(number).zfill(ID_LENGTH) for number in range(start, min(count, start + BATCH))]
        with transaction.atomic():
            Table.objects.bulk_create(_copy(model, id=pk) for pk in ids)
            Seat.objects.bulk_create(_copy(seat, table_id=pk) for pk in ids for seat in seats)
            Event.objects.bulk_create(_copy(event, table_id=pk) for pk in ids for event in events)
            Member.objects.bulk_create(Member(table_id=pk, holder=pk, role=Role.HOST) for pk in ids)


def _copy(row: Row, **changes: str) -> Row:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return type(row)(**{**values, "id": None, **changes})
