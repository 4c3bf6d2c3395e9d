"""Headings and totals, in English and Portuguese."""

import re
from dataclasses import dataclass

from cards import terms
from cards.definitions import Card
from cards.names import fold

_GROUP_WORDS = {
    "poranduba": "poranduba porandubas main mainboard principal",
    "master": "master masters mestres mestras",
    "normal": "normal normais normals",
    "sideboard": "sideboard side sidedeck sb maybeboard maybe considering reserva reservas talvez",
}
_GROUPS = {word: group for group, words in _GROUP_WORDS.items() for word in words.split()} | {
    word: group
    for group, term in {**terms.CATEGORIES, **terms.ELEMENTS, **terms.KINDS}.items()
    for word in term.spellings
}
_SIDEBOARD = re.compile(_GROUP_WORDS["sideboard"].replace(" ", "|"), re.IGNORECASE)
_ELEMENTS = frozenset(terms.ELEMENTS)
_TOTAL_WORDS = frozenset({"total", "totais", "totals", "subtotal", "soma", "sum"})
_CARD_WORDS = frozenset({"carta", "cartas", "card", "cards", "board"})
DECK_WORDS = frozenset({"deck", "decklist", "maindeck", "baralho", "lista", "list"})
_COLUMN_WORDS = frozenset({"qtd", "qtde", "qty", "quantidade", "quantity", "count", "nome", "name"})
_LINKS = frozenset({"de", "do", "da", "dos", "das", "e", "no", "of", "and", "in", "geral", "grand"})
_KNOWN = _GROUPS.keys() | _TOTAL_WORDS | _CARD_WORDS | DECK_WORDS | _COLUMN_WORDS
_MAX_LENGTH = 80


@dataclass(frozen=True, slots=True)
class Heading:
    """A heading or a total, with the numbers of cards that it states."""

    line: int
    text: str
    groups: frozenset[str]
    stated: tuple[int, ...]
    is_total: bool
    could_be_title: bool
    names_the_deck: bool

    def covers(self, card: Card) -> bool:
        belongs: set[str | None] = {card.category, card.element, card.challenge_kind}
        belongs |= {"master" if card.master else None, "normal" if card.is_normal else None}
        belongs.add("challenge" if card.challenge else "poranduba")
        return not self.groups.isdisjoint(belongs)


def means_sideboard(text: str) -> bool:
    heading = read_heading(text, 0) if _SIDEBOARD.search(text) else None
    return heading is not None and "sideboard" in heading.groups


def read_heading(text: str, line: int) -> Heading | None:
    if len(text) > _MAX_LENGTH:
        return None
    tokens = fold(text).split()
    words = {token for token in tokens if not token.isdecimal()} - _LINKS
    if not words or not words <= _KNOWN:
        return None
    groups = frozenset(_GROUPS[word] for word in words if word in _GROUPS)
    # A zero is the decimal of a spreadsheet's "14,0".
    stated = tuple(number for token in tokens if token.isdecimal() and (number := int(token)))
    is_total = bool(words & _TOTAL_WORDS or (stated and words <= _CARD_WORDS))
    could_be_title = bool(words & DECK_WORDS and groups & _ELEMENTS)  # "Deck de fogo"
    names_the_deck = not is_total and bool(words & DECK_WORDS or "poranduba" in groups)
    return Heading(line, text, groups, stated, is_total, could_be_title, names_the_deck)
