"""Which events a played table takes, and from whom."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from cards.phrases import Phrase, PluralPhrase, RefusalError
from companion.games import BOT_LEVELS
from companion.games.protocol import game_over
from companion.play import moves
from companion.play.moves import Move, MoveData
from companion.play.stored import StoredGame
from companion.tables.access import Access
from companion.tables.kinds import Change
from companion.tables.models import Table
from companion.trackers.protocol import read_choice

ABSENT_AFTER = timedelta(seconds=60)
STAND_IN = "steady"

Sent = Mapping[str, Any]


def decide(table: Table, access: Access, sent: Sent) -> Change:
    decider = _DECIDERS[read_choice(sent, "type", tuple(_DECIDERS))]
    if table.finished:
        raise RefusalError("game_over", game_over().reason, status=409)
    return decider(StoredGame(table), access, sent)


def _act(stored: StoredGame, access: Access, sent: Sent) -> Change:
    action, version = sent.get("action"), sent.get("version")
    if not isinstance(action, str) or type(version) is not int:
        reason = Phrase("An action needs “action”, as text, and the “version” that it answers.")
        raise RefusalError("invalid_field", reason)
    if stored.awaited:
        reason = Phrase("The game begins when everyone has taken their seat.")
        raise RefusalError("waiting_for_players", reason, status=409)
    _check_current(stored, version)
    seat = stored.game.to_act
    if seat is None or seat not in access.seats or stored.bot_to_act:
        raise moves.not_your_turn()
    data = MoveData(seat=seat, action=action)
    if text := moves.read_typed(sent.get("text", "")):
        data["text"] = text
    return stored.after(Move(moves.ACTION, data))


def _check_current(stored: StoredGame, version: object) -> None:
    # Someone joining, or changing a setting, leaves the pending decision as it was.
    if type(version) is not int or not stored.decided_in <= version <= stored.table.version:
        reason = Phrase("The game has moved on, so that move was not made.")
        raise RefusalError("stale_version", reason, status=409, version=stored.table.version)


def _undo_play(stored: StoredGame, access: Access, sent: Sent) -> Change:
    _check_current(stored, sent.get("version"))
    if not any(map(stored.may_undo, access.seats)):
        reason = Phrase("That play can no longer be taken back.")
        raise RefusalError("cannot_undo", reason, status=409)
    return stored.after_undo()


def _concede(stored: StoredGame, access: Access, sent: Sent) -> Change:
    return stored.after(Move(moves.CONCEDE, {"seat": _own_seat(stored, access, sent)}))


def _always_ask(stored: StoredGame, access: Access, sent: Sent) -> Change:
    seat = _own_seat(stored, access, sent)
    if not isinstance(sent.get("on"), bool):
        reason = Phrase("“%(field)s” must be true or false.", field="on")
        raise RefusalError("invalid_field", reason, field="on")
    _check_a_person_plays(stored, seat)
    return stored.after(Move(moves.ALWAYS_ASK, {"seat": seat, "on": sent["on"]}))


def _hand_to_bot(stored: StoredGame, access: Access, sent: Sent) -> Change:
    seat = _named_seat(stored, access, sent)
    if stored.daily:
        raise RefusalError("daily_deal", Phrase("The daily deal is for people only."), status=409)
    _check_a_person_plays(stored, seat)
    rows = stored.table.seats.filter(index=seat)
    level = STAND_IN
    if seat in access.seats or (access.is_host and rows.filter(invited=True).exists()):
        level = read_choice(sent, "bot", BOT_LEVELS) if "bot" in sent else STAND_IN
    else:
        _check_absent(stored, seat)
    data = MoveData(seat=seat, bot=level)
    if seat not in access.seats:
        data["asked_by"] = access.seats[0] if access.seats else None
    change = stored.after(Move(moves.HAND_TO_BOT, data))
    return replace(change, also=lambda: rows.update(bot=level, invited=False, stand_in=True))


def _take_back(stored: StoredGame, access: Access, sent: Sent) -> Change:
    seat = _own_seat(stored, access, sent)
    if not stored.bots[seat]:
        raise RefusalError("not_a_bot", Phrase("You are already playing this seat."), status=409)
    change = stored.after(Move(moves.TAKE_BACK, {"seat": seat}))
    rows = stored.table.seats.filter(index=seat)
    return replace(change, also=lambda: rows.update(bot="", stand_in=False))


def _check_a_person_plays(stored: StoredGame, seat: int) -> None:
    if stored.bots[seat]:
        reason = Phrase("The computer is already playing this seat.")
        raise RefusalError("already_a_bot", reason, status=409)


def _check_absent(stored: StoredGame, seat: int) -> None:
    if stored.awaited or stored.game.to_act != seat:
        reason = Phrase("The computer can only stand in for a player whom the game is waiting on.")
        raise RefusalError("not_absent", reason, status=409)
    if (left := math.ceil((ABSENT_AFTER - stored.waited_for).total_seconds())) > 0:
        wait = PluralPhrase(
            "They may still be thinking. The computer can stand in after %(count)s more second.",
            "They may still be thinking. The computer can stand in after %(count)s more seconds.",
            left,
        )
        raise RefusalError("not_absent", wait, status=409)


def _named_seat(stored: StoredGame, access: Access, sent: Sent) -> int:
    """Someone with a single seat need not name it."""
    seat: int = sent.get("seat", access.seats[0] if len(access.seats) == 1 else None)
    stored.game.check_seat(seat)
    return seat


def _own_seat(stored: StoredGame, access: Access, sent: Sent) -> int:
    if access.seats and (seat := _named_seat(stored, access, sent)) in access.seats:
        return seat
    raise RefusalError("not_your_seat", Phrase("That seat is not yours."), status=403)


_DECIDERS: dict[str, Callable[[StoredGame, Access, Sent], Change]] = {
    moves.ACTION: _act,
    moves.UNDO_PLAY: _undo_play,
    moves.CONCEDE: _concede,
    moves.ALWAYS_ASK: _always_ask,
    moves.HAND_TO_BOT: _hand_to_bot,
    moves.TAKE_BACK: _take_back,
}
