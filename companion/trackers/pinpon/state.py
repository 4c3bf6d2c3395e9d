"""What Pin Pon!'s tracker stores and shows."""

from typing import Literal, TypedDict

from companion.games.pinpon.rules import RoadCard


class PinPonState(TypedDict):
    fire: int
    arrived: bool
    die: str | None  # the last face rolled on a phone
    choosing: bool  # that face still waits for a car to be turned
    cars: list[list[str]]
    cleared: int  # a bit for each open place of the road


class Prospects(TypedDict):
    chance: float | None
    choices: list[int]
    best_car: int | None


class PinPonTrackerView(Prospects):
    fire: int
    outcome: str | None
    die: str | None
    choosing: bool
    road: list[RoadCard]
    engine: int


class BareTap(TypedDict):
    type: Literal["flame", "arrive", "remove_road"]


class Roll(TypedDict):
    type: Literal["roll"]
    face: str


class LayCar(TypedDict):
    type: Literal["lay_car"]
    colours: list[str]


class TurnCar(TypedDict):
    type: Literal["turn_car"]
    place: int


PinPonTap = BareTap | Roll | LayCar | TurnCar
