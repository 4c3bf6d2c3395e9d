"""What a tap means in each game played with real cards. No Django here."""

from cards.phrases import Phrase, RefusalError
from companion.games import SPECS
from companion.trackers import pindua, pinpon, poranduba
from companion.trackers.protocol import AnyTracker

TRACKERS: dict[str, AnyTracker] = {
    "poranduba": poranduba.TRACKER,
    "pindua": pindua.TRACKER,
    "pinpon": pinpon.TRACKER,
}
"""By game. A site adds one for each further game that it installs."""


def read_game(game: object) -> str:
    if not isinstance(game, str) or game not in SPECS:
        raise RefusalError(
            "unknown_game", Phrase("Choose one of these games: %(games)s.", games=", ".join(SPECS))
        )
    return game


def tracker_for(game: str) -> AnyTracker:
    return TRACKERS[read_game(game)]
