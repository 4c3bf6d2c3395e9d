"""Whose eyes a visitor sees a table through."""

from typing import NamedTuple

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
    if len(here) == 1:
        return Viewpoint(here[0], to_act == here[0])
    if len(access.seats) == 1:
        return Viewpoint(access.seats[0])
    holding = next((seat for seat in here if str(seat) == asked_for), None)
    if to_act not in here:
        return Viewpoint(holding)
    if to_act == holding or not screen_of(stored.table.game).has_hands:
        return Viewpoint(to_act, can_act=True)
    return Viewpoint(pass_to=to_act)
