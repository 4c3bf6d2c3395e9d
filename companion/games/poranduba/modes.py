"""Solo, Standard and Teams: who sits where, who is next, and when a game is over."""

from collections.abc import Sequence
from dataclasses import dataclass

HAND_LIMIT = 7
SOLO_LAST_TURN = 7
STEPS = ("draw", "action", "challenge", "result", "wrap_up")


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    players: int
    challenges_needed: int
    fewest_boxes: int
    opponents: tuple[tuple[int, ...], ...]  # by seat, in turn order
    team_of: tuple[tuple[int, ...], ...]  # by seat
    last_turn: int | None = None

    def __reduce__(self) -> str:
        """Modes are told apart by identity, so a deep copy or a pickle names this same one."""
        return self.name.upper()

    @property
    def sides(self) -> int:
        return min(self.players, 2)

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players

    def seat_on_turn(self, turn: int, first_seat: int = 0) -> int:
        """Turns count from 1 and rise with each player's turn."""
        return (first_seat + turn - 1) % self.players

    def seats_from(self, seat: int) -> list[int]:
        return [seat, *range(seat + 1, self.players), *range(seat)]

    def partner(self, seat: int) -> int | None:
        return (seat + 2) % 4 if self.players == 4 else None

    def seats_of(self, side: int) -> tuple[int, ...]:
        return self.team_of[side]


SOLO = Mode("solo", 1, 3, 1, ((),), ((0,),), last_turn=SOLO_LAST_TURN)
STANDARD = Mode("standard", 2, 3, 1, ((1,), (0,)), ((0,), (1,)))
TEAMS = Mode("teams", 4, 5, 2, ((1, 3), (2, 0), (3, 1), (0, 2)), ((0, 2), (1, 3)) * 2)
MODES = {mode.name: mode for mode in (SOLO, STANDARD, TEAMS)}


def side_of(seat: int) -> int:
    return seat % 2


def solo_score(turn: int) -> int:
    """Points for beating the third Challenge on this turn; 0 is a lost game."""
    if turn <= 3:
        return 3
    if turn <= 5:
        return 2
    return 1 if turn <= SOLO_LAST_TURN else 0


def leading_side(won: Sequence[int]) -> int | None:
    """Who wins when the cards run out: nobody on equal Challenges, or alone."""
    if len(won) < 2 or won[0] == won[1]:
        return None
    return 0 if won[0] > won[1] else 1
