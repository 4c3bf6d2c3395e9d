"""The publisher's cards that are not in the base box. We know their names and tales, no values.

One becomes an ordinary `Card` in any catalogue to which someone adds it under its slug.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeVar

from cards.definitions import Card, Catalogue, Category, Element
from cards.names import squeeze

_FILE = Path(__file__).parent / "data" / "outside_box.toml"


@dataclass(frozen=True, slots=True)
class OutsideCard:
    """What the publisher's site states of a card; None where it does not say."""

    slug: str
    name: str
    category: Category | None = None
    element: Element | None = None
    other_spellings: tuple[str, ...] = ()
    official_path: str = ""  # as on `Card`
    seen_at: str = ""  # the publisher's page that lists it, when its own page is not known
    artist: str = ""
    listed: bool = True  # False: its page looks like a card's, but no list calls it one

    # What search, sorting and pictures ask of any card.
    master = False
    strength = None
    health = None
    challenge = None
    challenge_kind = None
    is_normal = False
    is_quick = False
    abilities = ()
    icons = ()
    other_paths = ()
    provisional = ()

    def known_fields(self) -> dict[str, Any]:
        """The start of a card record, to which a player adds the printed values."""
        fields = {
            "name": self.name,
            "category": self.category and self.category.value,
            "element": self.element and self.element.value,
            "other_spellings": list(self.other_spellings),
            "official_path": self.official_path,
            "artist": self.artist,
        }
        return {name: value for name, value in fields.items() if value}


AnyCard = Card | OutsideCard
SomeCard = TypeVar("SomeCard", bound=AnyCard)


@cache
def outside_cards() -> Mapping[str, OutsideCard]:
    tables = tomllib.loads(_FILE.read_text(encoding="utf-8"))
    return MappingProxyType({slug: _card(slug, **table) for slug, table in tables.items()})


def cards_without_values(catalogue: Mapping[str, Card]) -> dict[str, OutsideCard]:
    """Those that the catalogue lacks. An owner may have added one under another slug."""
    names = {squeeze(card.name) for card in catalogue.values()}
    return {
        slug: card
        for slug, card in outside_cards().items()
        if slug not in catalogue and squeeze(card.name) not in names
    }


@lru_cache(maxsize=32)
def known_cards(catalogue: Catalogue) -> Mapping[str, AnyCard]:
    """Every card that has a page: the catalogue's, then those without values."""
    return MappingProxyType({**catalogue, **cards_without_values(catalogue)})


def _card(
    slug: str,
    category: str | None = None,
    element: str | None = None,
    other_spellings: tuple[str, ...] = (),
    **texts: Any,
) -> OutsideCard:
    return OutsideCard(
        slug,
        category=Category(category) if category else None,
        element=Element(element) if element else None,
        other_spellings=tuple(other_spellings),
        **texts,
    )
