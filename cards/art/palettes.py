"""The colours of each family of cards: the five elements, Lore and the Challenges."""

from dataclasses import dataclass

from cards.definitions import Category
from cards.outside_box import AnyCard

INK = "#231a14"
PAPER = "#fbf3e2"
RED = "#d63a22"
YELLOW = "#f6c324"
GREEN = "#2f9152"
BLUE = "#2379bd"
PINK = "#f08aa8"


@dataclass(frozen=True, slots=True)
class Palette:
    """A frame colour, the text colour that reads on it, and tile shades from palest to deepest."""

    frame: str
    on_frame: str
    tiles: tuple[str, ...]


def _palette(frame: str, on_frame: str, tiles: str) -> Palette:
    return Palette(frame, on_frame, tuple(tiles.split()))


PALETTES = {
    "water": _palette("#1668a8", "#ffffff", "#eaf6f6 #cde9f2 #a3d5ec #6cb8e0 #3a93cf #1668a8"),
    "earth": _palette("#7a4a1e", "#ffffff", "#faefd6 #f1dcb0 #e2bf85 #c99a58 #a57036 #7a4a1e"),
    "fire": _palette("#c2331b", "#ffffff", "#fff1d2 #ffdfa8 #fdbf7c #f59252 #e25f30 #c2331b"),
    "wind": _palette("#1d7a4c", "#ffffff", "#f1f7dc #d9edc0 #b1dba0 #7cc284 #449f66 #1d7a4c"),
    "night": _palette("#4a3690", "#ffffff", "#f1eafa #dcd1f2 #b9a9e3 #8f7bcd #6751b0 #3d2b7c"),
    "lore": _palette("#a02068", "#ffffff", "#fdeeee #fad6df #f3b0cb #e27fb0 #c54b8c #a02068"),
    "challenge": _palette(YELLOW, INK, "#fff8dc #fff0b8 #fde38a #fad555 #f6c324 #eaa912"),
    # A card whose element is not known.
    "plain": _palette("#5c5048", "#ffffff", "#f7f2e8 #e9e1d3 #d3c8b8 #b3a696 #897b6e #5c5048"),
}


def palette_name(card: AnyCard) -> str:
    if card.category is Category.LORE or card.category is Category.CHALLENGE:
        return card.category.value
    return card.element.value if card.element else "plain"
