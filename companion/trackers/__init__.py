"""What a tap means in each game played with real cards. No Django here."""

from functools import cache
from importlib import import_module

from cards.phrases import Phrase, RefusalError
from companion.games import GAMES
from companion.trackers.protocol import Tracker


def read_game(game: object) -> str:
    if not isinstance(game, str) or game not in GAMES:
        raise RefusalError(
            "unknown_game", Phrase("Choose one of these games: %(games)s.", games=", ".join(GAMES))
        )
    return game


@cache
def tracker_for(game: str) -> Tracker:
    tracker: Tracker = import_module(f"{__name__}.{read_game(game)}").TRACKER
    return tracker
