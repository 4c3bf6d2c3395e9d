"""What a child process does for a played table. It imports no Django."""

from typing import Any

from cards.definitions import Catalogue
from companion.games import GameSpec, Hint


def choose(spec: GameSpec, level: str, view: Any, actions: list[str], catalogue: Catalogue) -> str:
    return spec.new_bot(level, catalogue=catalogue).choose(view, actions)


def advise(spec: GameSpec, view: Any, actions: list[str], catalogue: Catalogue) -> Hint:
    return spec.hint(view, actions, catalogue)
