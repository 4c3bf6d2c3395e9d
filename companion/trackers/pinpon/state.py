"""What Pin Pon!'s tracker stores."""

from typing import Literal, TypedDict


class PinPonState(TypedDict):
    fire: int
    arrived: bool
    die: str | None  # the last face rolled on a phone
    choosing: bool  # that face still waits for a car to be turned
    cars: list[list[str]]
    cleared: int  # a bit for each open place of the road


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
