"""What a language must supply for rules text to be written in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cards.definitions import CardFilter


@dataclass(frozen=True, slots=True)
class Cards:
    """Some cards, as a sentence names them: "up to two other Fire Wonders"."""

    filter: CardFilter
    amount: int | None = 1  # None speaks of all such cards
    up_to: bool = False
    other: bool = False
    counted: bool = False  # "one card" rather than "a card"


@dataclass(frozen=True, slots=True)
class Wording:
    """Whole sentences, because word order and agreement differ too much to assemble them.

    In a sentence, `[a|b]` reads a when the effect is mandatory and b when it is optional,
    and `<a|b>` reads a for one card and b for several.
    """

    sentences: Mapping[str, str]
    name_cards: Callable[[Cards], str]
    conjunction: str
    language: str
