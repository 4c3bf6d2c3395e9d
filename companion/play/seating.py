"""Taking a seat: once by its invitation, or again elsewhere by its key."""

from dataclasses import replace

from django.urls import reverse
from django.utils.crypto import constant_time_compare

from cards.phrases import Phrase, RefusalError
from cards.web.keys import derive_key, new_id
from cards.web.visitors import Visitor
from companion.play import moves
from companion.play.moves import Move
from companion.play.stored import StoredGame
from companion.tables import joining, log
from companion.tables.kinds import Change
from companion.tables.models import Role, Seat, Table
from companion.trackers.player_names import read_name


def invitation_path(seat: Seat) -> str:
    return reverse("play:seat", args=[seat.table_id, _invitation(seat)])


def _invitation(seat: Seat) -> str:
    return derive_key(f"{seat.table.key_salt}:{seat.table_id}:{seat.index}")


def seat_for(table: Table, visitor: Visitor, secret: str) -> Seat:
    """The seat that an invitation or a seat's key opens for this visitor."""
    for seat in table.seats.all() if table.kind == "play" else ():
        if seat.accepts_key(secret):
            return seat
        if constant_time_compare(secret, _invitation(seat)):
            # Whoever used an invitation may well open it again from their messages.
            if seat.invited or seat.holder in visitor.holders:
                return seat
            raise _already_used()
    raise RefusalError("wrong_key", Phrase("This key is not for this table."), status=403)


def take_seat(seat: Seat, visitor: Visitor, name: object = "") -> None:
    """An invited seat gets its key now, so that whoever sent the invitation never has it."""
    holder = visitor.claim()
    if seat.invited:
        seat.name = seat.name if name in ("", None) else read_name(name)
        seat.holder, seat.invited = holder or "", False
        seat.replace_key()
        log.append(seat.table, new_id(), lambda table: _join(table, seat))
    elif holder:
        Seat.objects.filter(pk=seat.pk).update(holder=holder)
    joining.join(seat.table, visitor, Role.WATCHER)


def _join(table: Table, seat: Seat) -> Change:
    if not table.seats.filter(index=seat.index, invited=True).exists():
        raise _already_used()
    change = StoredGame(table).after(Move(moves.JOIN, {"seat": seat.index}))
    return replace(change, also=seat.save)


def _already_used() -> RefusalError:
    reason = Phrase("This seat has been taken: an invitation works only once.")
    return RefusalError("invitation_used", reason, status=409)
