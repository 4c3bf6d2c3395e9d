"""Taking a play back: allowed until something hidden has shown, or another seat has acted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.games import Game
from companion.play.state import UndoPoint

MAX_UNDO_POINTS = 3


class Step(Enum):
    PLAY = auto()
    DETAIL = auto()  # a cost or a target of the play before
    PASS = auto()  # letting another's play go by
    OTHER = auto()


@dataclass(frozen=True)
class UndoRule:
    step: Callable[[Game, str], Step]
    """What an action is, in the game as it stands before it."""
    reveals: Callable[[Game, Game, int], bool]
    """Whether going from the first game to the second showed this seat anything hidden."""

    def points_after(
        self,
        points: Sequence[UndoPoint],
        bots: Sequence[str],
        action: str,
        *,
        before: Game,
        after: Game,
        version: int,
    ) -> list[UndoPoint]:
        """A bot is asked about every play, so its passing does not count as acting."""
        seat = before.to_act
        if seat is None or after.to_act is None or (bots[seat] and not points):
            return []
        step = self.step(before, action)
        if step is Step.PLAY and not bots[seat]:
            point = UndoPoint(seat=seat, version=version)
            points = [*points, point][-MAX_UNDO_POINTS:]
        elif not points or step is Step.OTHER or (bots[seat] and step is not Step.PASS):
            return []
        owner = points[-1]["seat"]
        asks_a_person = after.to_act != owner and not bots[after.to_act]
        return [] if asks_a_person or self.reveals(before, after, owner) else list(points)
