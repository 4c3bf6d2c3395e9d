"""Whose eyes a visitor sees a table through."""

from typing import NamedTuple

from companion.play import daily
from companion.play.screen import screen_of
from companion.play.stored import StoredGame
from companion.tables.access import Access


class Viewpoint(NamedTuple):
    seat: int | None = None
    can_act: bool = False
    pass_to: int | None = None
    """The seat that must ask before its hand is sent, on a phone that is passed around."""


def seats_in_play(stored: StoredGame, access: Access) -> list[int]:
    """The visitor's seats, less those handed to the computer."""
    return [seat for seat in access.seats if not stored.bots[seat]]


def viewpoint_of(stored: StoredGame, access: Access, asked_for: str | None = None) -> Viewpoint:
    """`asked_for` is the seat whose player says that they are holding the phone."""
    here, to_act = seats_in_play(stored, access), stored.game.to_act
    if len(access.seats) == 1:
        return Viewpoint(access.seats[0], to_act in here)
    holding = next((seat for seat in here if str(seat) == asked_for), None)
    has_hands = screen_of(stored.table.game).has_hands
    if to_act not in here:
        # The others on this phone have handed their seats over, and may still be holding it.
        is_last_one = has_hands and len(here) == 1 and holding is None and to_act is not None
        return Viewpoint(pass_to=here[0]) if is_last_one else Viewpoint(holding)
    if to_act == holding or not has_hands:
        return Viewpoint(to_act, can_act=True)
    return Viewpoint(pass_to=to_act)


def would_spoil(stored: StoredGame, access: Access) -> bool:
    """Everyone gets the daily deal, so its table is for its own player until the day is over."""
    is_player = bool(access.seats) or access.is_host
    return bool(stored.daily and not is_player and not daily.is_over(stored.daily))


def is_hidden(stored: StoredGame, access: Access) -> bool:
    return bool(stored.awaited) or would_spoil(stored, access)
