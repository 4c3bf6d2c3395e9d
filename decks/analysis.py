"""What a deck is made of, what it might deal, and how likely each card is to turn up."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from cards.definitions import Card, Catalogue, Category, Element
from cards.phrases import Phrase, RefusalError
from decks import odds
from decks.formats.reading import printable
from decks.rules import Counts, is_challenge

MAX_TURN = 40
_CATEGORIES = (Category.FOLK, Category.WONDER, Category.LORE)


@dataclass(frozen=True, slots=True)
class Spread:
    """How many copies have each value of STR or HP."""

    copies: dict[int, int]
    provisional: bool

    @property
    def mean(self) -> float | None:
        total = sum(self.copies.values())
        return sum(value * n for value, n in self.copies.items()) / total if total else None


class DrawPile:
    """The Poranduba cards of a deck: Challenges are never drawn."""

    def __init__(self, deck: Counts, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.cards = [
            (card, deck[slug])
            for slug, card in catalogue.items()
            if deck.get(slug) and not is_challenge(card)
        ]
        self.size = sum(copies for _, copies in self.cards)

    @property
    def elements(self) -> dict[Element, int]:
        return {element: self._copies_by("element")[element] for element in Element}

    @property
    def categories(self) -> dict[Category, int]:
        return {category: self._copies_by("category")[category] for category in _CATEGORIES}

    def spread(self, field: str) -> Spread:
        counted = self._copies_by(field)
        values = sorted(value for value in counted if isinstance(value, int))
        return Spread({value: counted[value] for value in values}, self.is_provisional([field]))

    def is_provisional(self, fields: Iterable[str]) -> bool:
        return any(field in card.provisional for field in fields for card, _ in self.cards)

    def _copies_by(self, field: str) -> Counter[object]:
        counted = Counter[object]()
        for card, copies in self.cards:
            counted[getattr(card, field)] += copies
        return counted

    def deal(self, seed: int, turn: int) -> list[Card]:
        """The cards drawn by `turn`. One seed is one shuffle, so a later turn only adds to them."""
        if not self.size:
            return []
        cards, copies = zip(*self.cards, strict=True)
        longest = odds.cards_seen(MAX_TURN, self.size)
        shuffled = random.Random(seed).sample(cards, longest, counts=copies)
        return shuffled[: odds.cards_seen(turn, self.size)]

    def copies_of(self, wanted: str) -> int:
        """`wanted` is a card's slug, or as in "element:fire" and "category:lore"."""
        field, _, value = wanted.partition(":")
        choices = {"element": tuple(Element), "category": _CATEGORIES}
        if value in choices.get(field, ()):
            return self._copies_by(field)[value]
        if wanted in self._catalogue and not is_challenge(self._catalogue[wanted]):
            return self._copies_by("slug")[wanted]
        reason = Phrase(
            "“%(wanted)s” cannot be drawn. Name a Poranduba card by its slug, "
            "or write as in element:fire or category:lore.",
            wanted=printable(wanted, 60),
        )
        raise RefusalError("not_drawable", reason)

    def chance(self, wanted: str, turn: int, at_least: int = 1) -> Fraction:
        return odds.chance_by_turn(self.size, self.copies_of(wanted), turn, at_least)
