"""Who may see or change a table: one answer for pages, API, exports and sockets."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import IntegrityError
from django.db.models import F

from cards.phrases import Phrase, RefusalError
from cards.web.keys import ID_LENGTH
from cards.web.visitors import Visitor, visitor_of
from companion.tables.kinds import kind_named
from companion.tables.models import Member, Role, Table
from companion.tables.rights import Access

__all__ = ["Access", "access_to", "find_table", "no_such_table", "table_or_404", "unless_deleted"]


def access_to(table: Table, visitor: Visitor) -> Access:
    roles = Member.held_by(visitor, table_id=table.pk).values_list("role", flat=True)
    return _access(table, visitor, roles)


def _access(table: Table, visitor: Visitor, roles: Iterable[int]) -> Access:
    """A key, when one is sent, speaks alone: a seat's key acts for that seat and nothing else."""
    has_seat_keys = kind_named(table.kind).has_seat_keys
    if visitor.key:
        if table.accepts_key(visitor.key):
            return Access(Role.HOST)
        for seat in table.seats_as_read if has_seat_keys else ():
            if seat.accepts_key(visitor.key):
                return Access(seats=(seat.index,))
        raise RefusalError("wrong_key", Phrase("This key is not for this table."), status=403)
    holders = visitor.holders
    seats = table.seats_as_read if has_seat_keys and holders else ()
    held = tuple(seat.index for seat in seats if seat.holder in holders)
    return Access(Role(max(roles, default=Role.WATCHER)), held)


def find_table(table_id: str) -> Table:
    if _may_be_an_id(table_id):
        with suppress(Table.DoesNotExist):
            return Table.objects.get(pk=table_id)
    raise no_such_table()


def _may_be_an_id(text: str) -> bool:
    return len(text) == ID_LENGTH and text.isalnum()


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
    """A member's roles come with the table, in one query."""
    visitor, joined = visitor_of(request), []
    if not visitor.key and _may_be_an_id(table_id) and (holders := visitor.holders):
        memberships = Table.objects.filter(pk=table_id, members__holder__in=holders)
        joined = list(memberships.annotate(role=F("members__role")))
    table = joined[0] if joined else find_table(table_id)
    return table, _access(table, visitor, [each.role for each in joined])
