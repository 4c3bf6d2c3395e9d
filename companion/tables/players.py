"""Reads the players of a new table into seats."""

from collections.abc import Mapping

from cards.phrases import Phrase, RefusalError
from companion.games.protocol import BOT_LEVELS
from companion.tables.models import MAX_DECK_NAME_LENGTH, Seat
from companion.trackers.player_names import read_name
from companion.trackers.protocol import read_choice

MAX_SEATS = 6


def read_seats(players: object) -> list[Seat]:
    """Each player is a name, or an object with some of `name`, `bot`, `invite` and `deck`."""
    if not isinstance(players, list) or len(players) > MAX_SEATS:
        reason = Phrase("“players” must be a list of at most %(limit)s players.", limit=MAX_SEATS)
        raise RefusalError("invalid_players", reason)
    return [_read_seat(index, player) for index, player in enumerate(players)]


def _read_seat(index: int, player: object) -> Seat:
    if not isinstance(player, Mapping):
        return Seat(index=index, name=read_name(player))
    seat = Seat(index=index, invited=player.get("invite", False))
    if "bot" in player:
        seat.bot = read_choice(player, "bot", BOT_LEVELS)
    if not isinstance(seat.invited, bool) or (seat.invited and seat.bot):
        reason = Phrase("“invite” must be true or false, and a bot cannot be invited.")
        raise RefusalError("invalid_players", reason)
    if "name" in player or not (seat.bot or seat.invited):
        seat.name = read_name(player.get("name"))
    if player.get("deck") not in (None, ""):
        seat.deck_name = read_name(player["deck"], MAX_DECK_NAME_LENGTH)
    return seat
