"""A deck's cards, arranged for reading."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from cards.definitions import Card, Catalogue, Category, Element
from decks.rules import Counts, is_challenge

COVER_CARDS = 3
# An element names a deck once it is more than an even fifth of the cards that have one.
_MAIN_ELEMENT_SHARE = 1 / len(Element)


@dataclass(frozen=True, slots=True)
class Line:
    card: Card
    copies: int


class Offer(NamedTuple):
    """A card's row in the builder."""

    card: Card
    copies: int
    warning: str
    is_at_fault: bool
    is_found: bool


@dataclass(frozen=True, slots=True)
class Section:
    category: Category
    lines: list[Line]

    @property
    def total(self) -> int:
        return sum(line.copies for line in self.lines)


def sections(deck: Counts, catalogue: Catalogue, *, whole_catalogue: bool = False) -> list[Section]:
    """The deck by category, in box order. `whole_catalogue` adds the cards that it lacks."""
    by_category: dict[Category, list[Line]] = {category: [] for category in Category}
    for slug, card in catalogue.items():
        if whole_catalogue or slug in deck:
            by_category[card.category].append(Line(card, deck.get(slug, 0)))
    return [Section(category, lines) for category, lines in by_category.items() if lines]


def main_elements(deck: Counts, catalogue: Catalogue) -> list[Element]:
    """The elements that the deck leans on, most first. An even deck leans on all that it has."""
    copies: Counter[Element] = Counter()
    for slug, card in catalogue.items():
        if card.element and slug in deck:
            copies[card.element] += deck[slug]
    even_share = copies.total() * _MAIN_ELEMENT_SHARE
    ranked = copies.most_common()
    return [element for element, count in ranked if count > even_share] or list(copies)


def cover_cards(deck: Counts, catalogue: Catalogue) -> list[Card]:
    """The cards that stand for the deck: the most repeated, of its main elements first."""
    ranks = {element: rank for rank, element in enumerate(main_elements(deck, catalogue))}

    def prominence(card: Card) -> tuple[bool, int, int, int]:
        rank = ranks.get(card.element, len(ranks)) if card.element else len(ranks)
        return is_challenge(card), rank, -deck[card.slug], -(card.strength or 0)

    held = [card for slug, card in catalogue.items() if slug in deck]
    return sorted(held, key=prominence)[:COVER_CARDS]
