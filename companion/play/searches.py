"""What a child process does for a played table. It imports no Django."""

from typing import Any

from cards.definitions import Catalogue
from companion.games import Hint, hint, load_game, new_bot


def choose(game: str, level: str, view: Any, actions: list[str], catalogue: Catalogue) -> str:
    return new_bot(game, level, catalogue=catalogue).choose(view, actions)


def advise(saved: str, catalogue: Catalogue) -> Hint | None:
    return hint(load_game(saved, catalogue=catalogue), catalogue=catalogue)
