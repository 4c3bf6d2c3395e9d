import unicodedata
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum

from cards.definitions import Category, ChallengeKind, Element
from cards.names import fold
from cards.outside_box import AnyCard, SomeCard


class Order(StrEnum):
    RELEVANCE = "relevance"  # box order when no words were typed
    NAME = "name"
    CATEGORY = "category"
    ELEMENT = "element"
    STRENGTH = "strength"
    HEALTH = "health"


def name_order(name: str) -> tuple[str, str]:
    """Dictionary order in Portuguese: accents and case only break ties, plain letters first."""
    return fold(name), unicodedata.normalize("NFD", name.casefold())


def _category_rank(card: AnyCard) -> int | None:
    if card.category is None:
        return None
    kind = card.challenge_kind
    return [*Category].index(card.category) + ([*ChallengeKind].index(kind) if kind else 0)


_RANKS: Mapping[Order, Callable[[AnyCard], int | None]] = {
    Order.NAME: lambda card: 0,
    Order.CATEGORY: _category_rank,
    Order.ELEMENT: lambda card: [*Element].index(card.element) if card.element else None,
    Order.STRENGTH: lambda card: None if card.strength is None else -card.strength,
    Order.HEALTH: lambda card: None if card.health is None else -card.health,
}


def in_order(cards: Iterable[SomeCard], order: Order, *, reverse: bool = False) -> list[SomeCard]:
    """Highest STR or HP first. Cards without the value come last either way; ties go by name."""
    if order is Order.RELEVANCE:
        return list(cards)[:: -1 if reverse else 1]
    by_name = sorted(
        cards, key=lambda card: name_order(card.name), reverse=reverse and order is Order.NAME
    )

    def place(card: AnyCard) -> tuple[bool, int]:
        rank = _RANKS[order](card)
        return rank is None, (rank or 0) * (-1 if reverse else 1)

    return sorted(by_name, key=place)
