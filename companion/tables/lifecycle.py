"""Opening a table, opening its rematch, and leaving or deleting it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from django.db import IntegrityError, transaction

from cards.catalogue import current_catalogue
from cards.models import OwnCards
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from cards.web.request_ids import id_for, key_salt_for
from cards.web.visitors import Visitor
from companion.tables import joining, log, notify
from companion.tables.access import Access, access_to
from companion.tables.kinds import kind_named
from companion.tables.models import Member, Role, Seat, Table
from companion.trackers import read_game

NEW_TABLES = Limit("new-tables", times=1200, seconds=600)
REMATCH = "rematch"


def open_table(
    visitor: Visitor,
    kind: object,
    game: object,
    seats: Sequence[Seat],
    options: object,
    *,
    request_id: str | None = None,
    started_at: datetime | None = None,
) -> Table:
    """The visitor becomes its host, and holds every seat that is neither a bot's nor invited.

    The same `request_id` again gives the same table. `started_at` is for a tracker begun offline.
    """
    if request_id and (table := _opened_by(request_id, visitor)):
        return table
    has_seat_keys = kind_named(kind).has_seat_keys
    if not isinstance(options, Mapping):
        raise RefusalError("invalid_options", Phrase("“options” must be a JSON object."))
    table = Table(kind=str(kind), game=read_game(game))
    if request_id:
        table.pk = id_for(request_id)
    if started_at and not has_seat_keys:
        table.created_at = table.changed_at = started_at
    table.replace_key(request_id and key_salt_for(request_id))
    holder = visitor.claim()
    for seat in seats:
        if has_seat_keys and not (seat.bot or seat.invited):
            seat.holder = holder or ""
            seat.replace_key(request_id and seat_salt_for(request_id, seat))
    try:
        _save_new(table, seats, options, [Member(holder=holder, role=Role.HOST)] if holder else [])
    except IntegrityError:
        # A repeat overtook the request that it repeats.
        if request_id and (first := _opened_by(request_id, visitor)):
            return first
        raise
    return table


def seat_salt_for(request_id: str, seat: Seat) -> str:
    """Tells the seats that a request made from those that guests have taken since."""
    return key_salt_for(f"{request_id}:{seat.index}")


def _opened_by(request_id: str, visitor: Visitor) -> Table | None:
    table = Table.objects.filter(pk=id_for(request_id), key_salt=key_salt_for(request_id)).first()
    if table:
        # The first answer, and the cookie in it, may have been lost.
        joining.join(table, visitor, Role.HOST)
    return table


def open_rematch(table: Table, access: Access, started_at: datetime | None = None) -> Table:
    """The same game, players, members and keys. Everyone who asks gets the same rematch."""
    access.check_may_act()
    with transaction.atomic():
        table = log.locked(table)
        if table.rematch:
            return table.rematch
        rematch = Table(
            kind=table.kind, game=table.game, key_salt=table.key_salt, key_hash=table.key_hash
        )
        if started_at and not kind_named(table.kind).has_seat_keys:
            rematch.created_at = rematch.changed_at = max(started_at, table.created_at)
        seats, members = list(table.seats.all()), list(table.members.order_by("pk"))
        for row in (*seats, *members):
            row.pk = None
        _save_new(
            rematch, seats, kind_named(table.kind).prepare_rematch(table, seats), members, table
        )
        Table.objects.filter(pk=table.pk).update(rematch=rematch)
        log.note(table, REMATCH)
    return rematch


def _save_new(
    table: Table,
    seats: Sequence[Seat],
    options: Mapping[str, Any],
    members: Sequence[Member],
    previous: Table | None = None,
) -> None:
    _pin_the_hosts_cards(table, members)
    kind_named(table.kind).open(table, seats, options)
    if previous:
        kind_named(table.kind).carry_over(previous, table)
    with transaction.atomic():
        table.save(force_insert=True)
        for seat in seats:
            seat.table = table
        for member in members:
            member.table = table
        Seat.objects.bulk_create(seats)
        Member.objects.bulk_create(members)
        kind_named(table.kind).after_saving(table, seats)
    transaction.on_commit(partial(log.announce, table), robust=True)


def _pin_the_hosts_cards(table: Table, members: Sequence[Member]) -> None:
    """Whoever asks for a rematch, it gets the cards of the first host, as they are by then."""
    hosts = [member.holder for member in members if member.role == Role.HOST]
    own = OwnCards.objects.filter(holder__in=hosts[:1]).values_list("cards", flat=True).first()
    table.catalogue_revision, table.own_values = current_catalogue().revision, own or {}


def leave_table(table: Table, visitor: Visitor, *, concede: bool = False) -> None:
    kind_named(table.kind).leave(table, access_to(table, visitor), concede=concede)
    Member.held_by(visitor).filter(table=table).delete()


def delete_table(table: Table, access: Access) -> None:
    if not access.is_host:
        reason = Phrase("Only whoever started this game can delete it.")
        raise RefusalError("not_the_host", reason, status=403)
    farewell = partial(notify.publish, table.pk, table.version + 1)
    with transaction.atomic():
        # Held, or a move could add a line to the log between our deleting the log and the table.
        log.locked(table).delete()
    transaction.on_commit(farewell)
