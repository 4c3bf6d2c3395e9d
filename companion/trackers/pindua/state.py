"""What Pindua's tracker stores."""

from typing import Literal, TypedDict


class PinduaState(TypedDict):
    scores: list[int]
    round: int
    cards: list[dict[str, int]]  # by player: this round's cards, by number of suns
    over: bool


class Score(TypedDict):
    type: Literal["score"]
    player: int
    suns: int


class EndRound(TypedDict):
    type: Literal["end_round"]


PinduaTap = Score | EndRound
