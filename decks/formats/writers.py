"""Decks as text, CSV and JSON. `lists.read_list` reads each back to the same name and cards."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from cards.csv_writer import csv_text
from cards.definitions import Card, Catalogue, Category
from cards.phrases import Phrase
from decks.formats import deck_code
from decks.formats.reading import MAX_NAME_LENGTH, printable
from decks.rules import Counts

Say = Callable[[Phrase], str]

GROUP_TITLES = {
    Category.FOLK: Phrase("Folk"),
    Category.WONDER: Phrase("Wonders"),
    Category.LORE: Phrase("Lore"),
    Category.CHALLENGE: Phrase("Challenges"),
}


@dataclass(frozen=True, slots=True)
class Group:
    title: Phrase
    cards: list[tuple[Card, int]]

    @property
    def size(self) -> int:
        return sum(copies for _, copies in self.cards)


def groups(deck: Counts, catalogue: Catalogue) -> list[Group]:
    """The deck by category, in box order. Empty categories are left out."""
    held = [(card, deck[slug]) for slug, card in catalogue.items() if deck.get(slug)]
    return [
        Group(title, cards)
        for category, title in GROUP_TITLES.items()
        if (cards := [(card, copies) for card, copies in held if card.category is category])
    ]


def strangers(deck: Counts, catalogue: Catalogue) -> list[tuple[str, int]]:
    """Cards that this catalogue lacks. They are written by slug, so that an export loses none."""
    return [(slug, copies) for slug, copies in deck.items() if copies and slug not in catalogue]


def as_text(name: str, deck: Counts, catalogue: Catalogue, say: Say = str) -> str:
    blocks = [
        [f"{say(group.title)} ({group.size})", *(f"{n} {card.name}" for card, n in group.cards)]
        for group in groups(deck, catalogue)
    ]
    blocks.append([f"{copies} {slug}" for slug, copies in strangers(deck, catalogue)])
    if name := printable(name, MAX_NAME_LENGTH):
        blocks.insert(0, [say(Phrase("Name: %(name)s", name=name))])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def as_csv(
    name: str, deck: Counts, catalogue: Catalogue, say: Say = str, delimiter: str = ","
) -> str:
    rows: list[tuple[int | str, str, str, str]] = [
        (copies, card.name, say(group.title), card.slug)
        for group in groups(deck, catalogue)
        for card, copies in group.cards
    ]
    rows += [(copies, slug, "", slug) for slug, copies in strangers(deck, catalogue)]
    header = say(Phrase("Count,Card,Type,Slug,Deck")).split(",")
    name = printable(name, MAX_NAME_LENGTH)
    return csv_text([header, *((*row, name) for row in rows or [("", "", "", "")])], delimiter)


def as_json(name: str, deck: Counts, catalogue: Catalogue, say: Say = str) -> str:
    cards = {card.slug: n for group in groups(deck, catalogue) for card, n in group.cards}
    cards |= strangers(deck, catalogue)
    document = {
        "format": "poranduba-deck",
        "version": 1,
        "name": printable(name, MAX_NAME_LENGTH),
        "code": deck_code.encode(cards),
        "cards": cards,
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
