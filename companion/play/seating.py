"""Taking a seat, by its invitation or again elsewhere by its key, and leaving it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from cards.phrases import Phrase, RefusalError
from cards.web.keys import derive_key, new_id
from cards.web.visitors import Visitor
from companion.play import decks, moves, opening
from companion.play.moves import Move
from companion.play.state import PlayState
from companion.play.stored import StoredGame, opening_state, state_after
from companion.tables import joining, log
from companion.tables.access import Access
from companion.tables.kinds import Change
from companion.tables.models import Role, Seat, Table
from companion.tables.seat_decks import deck_fields, use_deck
from companion.trackers.player_names import read_name
from decks.models import Deck

SEAT_MOVED = "seat_moved"


class ChosenDeck(NamedTuple):
    cards: Mapping[str, int]
    stored: Deck | None = None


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
            raise _already_used(seat)
    raise RefusalError("wrong_key", Phrase("This key is not for this table."), status=403)


def chooses_a_deck(stored: StoredGame, seat: Seat) -> bool:
    """Not once the game is dealt, and not if the host has this seat share an earlier one's box."""
    options = stored.setup.options
    if seat.index not in stored.awaited or not options.get("decks"):
        return False
    boxes = decks.box_of_each_seat(options, len(stored.bots))
    return boxes.index(boxes[seat.index]) == seat.index


def take_seat(
    seat: Seat, visitor: Visitor, name: object = "", deck: ChosenDeck | None = None
) -> None:
    """An invited seat gets its key now, so that whoever sent the invitation never has it."""
    holder = visitor.claim()
    if seat.invited:
        seat.name = seat.name if name in ("", None) else read_name(name)
        seat.holder, seat.invited = holder or "", False
        seat.replace_key()
        log.append(seat.table, new_id(), lambda table: _join(table, seat, deck))
    elif holder and holder != seat.holder:
        Seat.objects.filter(pk=seat.pk).update(holder=holder, moved_from=seat.holder)
        if seat.holder:
            log.note(seat.table, SEAT_MOVED)
    joining.join(seat.table, visitor, Role.WATCHER)


def _join(table: Table, seat: Seat, deck: ChosenDeck | None) -> Change:
    if not table.seats.filter(index=seat.index, invited=True).exists():
        raise _already_used(seat)
    stored, move = StoredGame(table), Move(moves.JOIN, {"seat": seat.index})
    if deck is None or not chooses_a_deck(stored, seat):
        return replace(stored.after(move), also=seat.save)

    options = {**stored.setup.options, "decks": list(stored.setup.options["decks"])}
    boxes = decks.box_of_each_seat(options, len(stored.bots))
    options["decks"][boxes[seat.index]] = deck.cards
    sharing = [index for index, box in enumerate(boxes) if box == boxes[seat.index]]

    def save() -> None:
        if deck.stored:
            use_deck(seat, deck.stored)
        seat.save()
        table.seats.filter(index__in=sharing).update(**deck_fields(seat))
        Table.objects.filter(pk=table.pk).update(options={**table.options, **options})

    return replace(_dealt_again(stored, options).after(move), also=save)


def _dealt_again(stored: StoredGame, options: Mapping[str, Any]) -> StoredGame:
    """Nobody sees a game while it waits for players, so it can be dealt anew with other decks."""
    setup = replace(stored.setup, options=options)
    game, events = opening.deal_or_refuse(setup, stored.catalogue)
    dealt = opening_state(setup, game, events)
    state: PlayState = {**stored.state, **dealt, "bots": stored.bots}
    state["doubtful"] = decks.doubtful_seats(options, game.players, stored.catalogue)
    for version, move in stored.moves():
        state = state_after(state, game, moves.apply_move(game, move), version)
    return StoredGame(stored.table, state)


def _already_used(seat: Seat) -> RefusalError:
    if seat.bot and not seat.key_hash:
        reason = Phrase("This seat was given to the computer, so its invitation no longer works.")
    else:
        reason = Phrase("This seat has been taken: an invitation works only once.")
    return RefusalError("invitation_used", reason, status=409, can_be_moved=bool(seat.key_hash))


def leave(table: Table, access: Access, *, concede: bool) -> None:
    """Each of the visitor's seats goes to the computer, or gives the game up."""
    with transaction.atomic():
        table = log.locked(table)
        for seat in access.seats:
            if not table.finished:
                table = _leave_seat(table, seat, concede=concede)
        left = table.seats.filter(index__in=access.seats)
        left.update(holder="", key_salt="", key_hash="", stand_in=True)


def _leave_seat(table: Table, seat: int, *, concede: bool) -> Table:
    move = Move(moves.LEAVE, {"seat": seat})
    table = log.append(table, new_id(), lambda current: StoredGame(current).after(move))
    bots, as_the_seat = StoredGame(table).bots, Access(seats=(seat,))
    if concede or len(bots) == 1:
        return log.record(table, as_the_seat, {"event_id": new_id(), "type": moves.CONCEDE})
    if bots[seat]:
        return table
    return log.record(table, as_the_seat, {"event_id": new_id(), "type": moves.HAND_TO_BOT})


def seat_people_again(seats: Sequence[Seat]) -> None:
    """For a rematch: a stand-in goes, and a person who holds no key is invited anew."""
    for seat in seats:
        if seat.has_stand_in or not seat.bot:
            seat.bot, seat.stand_in, seat.moved_from = "", False, ""
            seat.invited = not seat.key_hash
