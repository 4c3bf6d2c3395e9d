"""What Pindua's tracker stores and shows."""

from typing import Literal, TypedDict


class PinduaState(TypedDict):
    scores: list[int]
    round: int
    cards: list[dict[str, int]]  # by player: this round's cards, by number of suns
    over: bool


class TooManyCards(TypedDict):
    code: Literal["too_many_cards"]
    suns: int
    found: int
    limit: int


class PinduaTrackerView(TypedDict):
    scores: list[int]
    round: int
    cards: list[dict[str, int]]
    cards_left: int
    round_over: bool
    warnings: list[TooManyCards]


class Score(TypedDict):
    type: Literal["score"]
    player: int
    suns: int


class EndRound(TypedDict):
    type: Literal["end_round"]


PinduaTap = Score | EndRound
