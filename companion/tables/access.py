"""Who may see or change a table: one answer for pages, API, exports and sockets."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import IntegrityError

from cards.phrases import Phrase, RefusalError
from cards.web.keys import ID_LENGTH
from cards.web.visitors import Visitor, visitor_of
from companion.tables.kinds import kind_named
from companion.tables.models import Member, Role, Table
from companion.tables.rights import Access

__all__ = ["Access", "access_to", "find_table", "no_such_table", "table_or_404", "unless_deleted"]


def access_to(table: Table, visitor: Visitor) -> Access:
    """A key, when one is sent, speaks alone: a seat's key acts for that seat and nothing else."""
    has_seat_keys = kind_named(table.kind).has_seat_keys
    if visitor.key:
        if table.accepts_key(visitor.key):
            return Access(Role.HOST)
        for seat in table.seats_as_read if has_seat_keys else ():
            if seat.accepts_key(visitor.key):
                return Access(seats=(seat.index,))
        raise RefusalError("wrong_key", Phrase("This key is not for this table."), status=403)
    if not (holders := visitor.holders):
        return Access()
    roles = Member.held_by(visitor, table_id=table.pk).values_list("role", flat=True)
    role = Role(max(roles, default=Role.WATCHER))
    if not has_seat_keys:
        return Access(role)
    return Access(role, tuple(s.index for s in table.seats_as_read if s.holder in holders))


def find_table(table_id: str) -> Table:
    if len(table_id) == ID_LENGTH and table_id.isalnum():
        with suppress(Table.DoesNotExist):
            return Table.objects.get(pk=table_id)
    raise no_such_table()


def no_such_table() -> RefusalError:
    reason = Phrase("There is no such table. Its link may be mistyped, or it was deleted.")
    return RefusalError("no_such_table", reason, status=404)


@contextmanager
def unless_deleted(table: Table) -> Iterator[None]:
    """For a write that refers to the table: its deletion meanwhile is a 404, not a fault."""
    try:
        yield
    except IntegrityError:
        find_table(table.pk)
        raise


def table_or_404(request: Any, table_id: str) -> tuple[Table, Access]:
    table = find_table(table_id)
    return table, access_to(table, visitor_of(request))
