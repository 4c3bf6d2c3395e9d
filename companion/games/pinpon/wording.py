"""The names of the die's faces and of the cars."""

from cards.phrases import Phrase
from companion.games.pinpon.rules import BELL, FLAME, Car

FACE_NAMES = {
    "red": Phrase("red"),
    "yellow": Phrase("yellow"),
    "blue": Phrase("blue"),
    "green": Phrase("green"),
    "orange": Phrase("orange"),
    "purple": Phrase("purple"),
    "pink": Phrase("pink"),
    "white": Phrase("white"),
    BELL: Phrase("bell"),
    FLAME: Phrase("flame"),
}


def car_name(car: Car) -> Phrase:
    if len(car) == 1:
        return Phrase("%(colour)s car", colour=FACE_NAMES[car[0]])
    return Phrase("%(one)s and %(other)s car", one=FACE_NAMES[car[0]], other=FACE_NAMES[car[1]])
