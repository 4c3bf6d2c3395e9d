"""The turns of a Solo game, and what finishing now is worth."""

from django.utils.translation import ngettext
from msgspec import Struct

from companion.games.poranduba.view_types import PorandubaView


class Clock(Struct):
    past: list[int]
    turn: int
    coming: list[int]
    last: int
    prize: str


def clock(view: PorandubaView) -> Clock | None:
    turn, last, points = view["turn"], view["last_turn"], view["solo_score"]
    if last is None or points is None:
        return None
    prize = ngettext(
        "Reach %(needed)s Challenges now for %(points)s point.",
        "Reach %(needed)s Challenges now for %(points)s points.",
        points,
    ) % {"needed": view["challenges_needed"], "points": points}
    return Clock(
        past=[*range(1, turn)],
        turn=turn,
        coming=[*range(turn + 1, last + 1)],
        last=last,
        prize="" if view["result"] else prize,
    )
