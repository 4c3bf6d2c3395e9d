"""Which of Poranduba's actions are plays that can be taken back, and what ends that chance."""

from collections.abc import Iterator

from companion.games import Game
from companion.games.poranduba.actions import DECLINE, parse
from companion.play.undoing import Step, UndoRule


def _step(game: Game, action: str) -> Step:
    kind = game.view(None)["decision"]["kind"]
    if kind == "turn":
        return Step.PLAY if parse(action)[0] == "play" else Step.OTHER
    return Step.PASS if action == DECLINE and kind in ("respond", "protect") else Step.DETAIL


def _reveals(before: Game, after: Game, seat: int) -> bool:
    if before.chance.counter != after.chance.counter:  # A coin, or a shuffle.
        return True
    was, now = before.view(seat), after.view(seat)
    return was["turn"] != now["turn"] or not set(_cards_in(now)) <= set(_cards_in(was))


def _cards_in(part: object) -> Iterator[int]:
    """Every card that a view names, wherever it lies."""
    if isinstance(part, dict):
        if "slug" in part:
            yield part["id"]
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from _cards_in(inner)


UNDO_RULE = UndoRule(_step, _reveals)
