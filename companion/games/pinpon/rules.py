"""The rules of Pin Pon!, shared by the played game, the solver and the tracker.

The road's cards are numbered 0 to 11 in zigzag from the station. `cleared` is a set of them held
as bits: bit 7 is set when card 7 shows open road.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypedDict

MIN_PLAYERS, MAX_PLAYERS = 1, 4
ROAD_LENGTH = 12
STATION = -1
FIRST_FIRE, LOSING_FIRE = 1, 7
BELL, FLAME = "bell", "flame"
# A card touches those one and two away, which is how the engine changes lanes.
STEPS = (1, 2)

Car = tuple[str, ...]
Cars = tuple[Car, ...]
Die = tuple[str, ...]


def is_open(cleared: int, place: int) -> bool:
    return bool(cleared >> place & 1)


def opened(cleared: int, place: int) -> int:
    return cleared | 1 << place


def cleared_from(open_cards: Iterable[bool]) -> int:
    return sum(1 << place for place, open_road in enumerate(open_cards) if open_road)


@cache
def engine_place(cleared: int) -> int:
    """The farthest open card that the engine can reach, or the station."""
    engine = STATION
    for place in range(ROAD_LENGTH):
        if is_open(cleared, place) and place - engine in STEPS:
            engine = place
    return engine


def reaches_house(cleared: int) -> bool:
    return ROAD_LENGTH - engine_place(cleared) in STEPS


def face_fits(face: str, car: Car) -> bool:
    return face == BELL or face in car


def cars_to_turn(face: str, cars: Cars, cleared: int) -> list[int]:
    """The places that a face lets a player turn over. A colour with none is rolled again."""
    return [
        place
        for place, car in enumerate(cars)
        if face_fits(face, car) and not is_open(cleared, place)
    ]


class RoadCard(TypedDict):
    colours: list[str]
    open: bool


def road_record(cars: Cars, cleared: int) -> list[RoadCard]:
    return [
        {"colours": list(car), "open": is_open(cleared, place)} for place, car in enumerate(cars)
    ]


def road_from(record: Iterable[Mapping[str, Any]]) -> tuple[Cars, int]:
    cars = tuple(tuple(card["colours"]) for card in record)
    return cars, cleared_from(card["open"] for card in record)
