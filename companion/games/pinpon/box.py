"""The die and the cars. The rulebook lists neither, so the defaults are provisional."""

from cards.phrases import Phrase
from companion.games.options import bad_option
from companion.games.pinpon.rules import BELL, FLAME, ROAD_LENGTH, Car, Cars, Die

COLOURS = ("red", "yellow", "blue", "green", "orange", "purple", "pink", "white")
FACES = (*COLOURS, BELL, FLAME)
MOST_FACES = 20

DEFAULT_DIE: Die = ("red", "yellow", "blue", BELL, FLAME, FLAME)
DEFAULT_CARS: Cars = (
    *[("red",), ("yellow",), ("blue",)] * 3,
    ("red", "yellow"),
    ("yellow", "blue"),
    ("red", "blue"),
)


def checked_box(die: object, cars: object) -> tuple[Die, Cars]:
    """The `die` and `cars` options as values, if a game played with them is sure to end."""
    faces, road = checked_die(die), _checked_cars(cars)
    if FLAME not in faces and BELL not in faces and any(set(car).isdisjoint(faces) for car in road):
        raise bad_option(
            "die", Phrase("A die with no flame and no bell needs a colour of every car.")
        )
    return faces, road


def is_provisional(die: Die, cars: Cars) -> bool:
    return sorted(die) == sorted(DEFAULT_DIE) or sorted(cars) == sorted(DEFAULT_CARS)


def checked_die(die: object) -> Die:
    if (
        not isinstance(die, list | tuple)
        or not 1 <= len(die) <= MOST_FACES
        or any(face not in FACES for face in die)
    ):
        raise bad_option(
            "die",
            Phrase(
                "The die must be a list of 1 to %(most)s faces, each one of: %(faces)s.",
                most=MOST_FACES,
                faces=", ".join(FACES),
            ),
        )
    return tuple(die)


def _checked_cars(cars: object) -> Cars:
    if not isinstance(cars, list | tuple) or len(cars) != ROAD_LENGTH:
        raise bad_option(
            "cars", Phrase("The road needs a list of %(cars)s cars.", cars=ROAD_LENGTH)
        )
    return tuple(map(checked_car, cars))


def checked_car(car: object) -> Car:
    colours = [car] if isinstance(car, str) else car
    if (
        not isinstance(colours, list | tuple)
        or len(colours) not in (1, 2)
        or any(colour not in COLOURS for colour in colours)
        or len(set(colours)) != len(colours)
    ):
        raise bad_option(
            "cars",
            Phrase(
                "Each car has one colour or two different ones, out of: %(colours)s.",
                colours=", ".join(COLOURS),
            ),
        )
    return tuple(colours)
