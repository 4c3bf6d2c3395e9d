"""All that the tables hold about one visitor: to download, or to erase."""

from contextlib import suppress
from typing import Any

from django.db import transaction

from cards.phrases import RefusalError
from cards.web.visitors import Visitor
from companion.tables.access import Access, access_to
from companion.tables.history import tables_of
from companion.tables.kinds import kind_named
from companion.tables.lifecycle import delete_table, leave_table
from companion.tables.models import Member, Role, Seat, Table
from companion.tables.seat_decks import DeckNames


def export_tables(visitor: Visitor) -> list[dict[str, Any]]:
    """JSON-ready, with no key and nothing that the visitor could not see at the table."""
    exported, deck_name = [], DeckNames(visitor)
    for table in tables_of(visitor).prefetch_related("seats"):
        access = access_to(table, visitor)
        exported.append(
            {
                "id": table.pk,
                "kind": table.kind,
                "game": table.game,
                "role": access.role.name.lower(),
                "started_at": table.created_at.isoformat(),
                "finished_at": table.finished_at and table.finished_at.isoformat(),
                "players": [
                    {"name": seat.name, "bot": seat.bot, "deck": deck_name(seat)}
                    for seat in table.seats.all()
                ],
                "winners": table.winners,
                **kind_named(table.kind).export(table, access),
            }
        )
    return exported


@transaction.atomic
def delete_tables(visitor: Visitor) -> None:
    """Deletes the tables that the visitor hosts, and takes the visitor out of everyone else's."""
    hosted = Member.held_by(visitor).filter(role=Role.HOST).values("table")
    for table in Table.objects.filter(pk__in=hosted).defer("state"):
        delete_table(table, Access(Role.HOST))
    held = list(Seat.held_by(visitor).values_list("pk", flat=True))
    for table in Table.objects.filter(seats__in=held, finished_at=None).distinct():
        with suppress(RefusalError):  # Erasing goes on even if the table is full.
            leave_table(table, visitor)
    Member.held_by(visitor).delete()
    Seat.objects.filter(moved_from__in=visitor.holders).update(moved_from="")
    Seat.objects.filter(pk__in=held).update(
        holder="", name="", deck_name="", deck=None, key_salt="", key_hash=""
    )
