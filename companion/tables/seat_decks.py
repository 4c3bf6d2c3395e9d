"""Which deck a seat played with. The table never shows its link, nor a private deck's name."""

import json
from collections.abc import Mapping

from cards.web.keys import hash_key
from cards.web.visitors import Visitor
from companion.tables.models import DECK_DIGEST_LENGTH, Seat
from decks.access import kept_by
from decks.models import Deck, Visibility

FIELDS = ("deck_name", "deck_id", "deck_version", "deck_digest")


def digest_of(cards: Mapping[str, int]) -> str:
    return hash_key(json.dumps(cards, sort_keys=True))[:DECK_DIGEST_LENGTH]


def use_deck(seat: Seat, deck: Deck) -> None:
    seat.deck_id, seat.deck_version, seat.deck_digest = deck.pk, deck.version, digest_of(deck.cards)
    seat.deck_name = "" if deck.visibility == Visibility.PRIVATE else deck.name


def deck_fields(seat: Seat) -> dict[str, object]:
    """To give another seat the same deck."""
    return {name: getattr(seat, name) for name in FIELDS}


def share_deck(seat: Seat, owner: Seat) -> None:
    for name, value in deck_fields(owner).items():
        setattr(seat, name, value)


class DeckNames:
    """The name of a seat's deck, as one visitor may know it."""

    def __init__(self, visitor: Visitor | None) -> None:
        self._kept = dict(kept_by(visitor).values_list("pk", "name")) if visitor else {}

    def __call__(self, seat: Seat) -> str:
        return seat.deck_name or self._kept.get(seat.deck_id or "", "")
