"""The decks at a tracked table: naming one for a seat, and offering its cards as tiles."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cards.catalogue import catalogue_for
from cards.definitions import Catalogue
from cards.phrases import RefusalError
from companion.tables.access import Access
from companion.tables.models import Seat, Table
from companion.tables.seat_decks import use_deck
from decks.access import Right, find_deck, held_decks, may
from decks.formats.deck_code import MAX_CODE_LENGTH, decode, encode
from decks.models import Deck
from decks.services.gallery import site_decks


def link_decks(request: Any, seats: Sequence[Seat], players: Sequence[object]) -> None:
    """By a player's `deck_id` or `deck_code`, else by the name of a deck on offer.

    One that cannot be found is left as a typed name, so that a game started offline still opens.
    """
    for seat, player in zip(seats, players, strict=True):
        sent = player if isinstance(player, Mapping) else {}
        deck_id, code = sent.get("deck_id"), sent.get("deck_code")
        if code and isinstance(code, str) and len(code) <= MAX_CODE_LENGTH:
            with suppress(RefusalError):
                seat.deck_code = encode(decode(code))
        elif deck := _deck_meant(request, deck_id, seat.deck_name):
            use_deck(seat, deck)


def _deck_meant(request: Any, deck_id: object, name: str) -> Deck | None:
    if deck_id and isinstance(deck_id, str):
        deck = find_deck(deck_id)
        return deck if deck and may(request, Right.SEE, deck) else None
    if not name:
        return None
    ready_made = (deck for deck in site_decks(catalogue_for(request)) if deck.name == name)
    return held_decks(request).filter(name=name).first() or next(ready_made, None)


def follow_changes(seats: Iterable[Seat]) -> None:
    """Real decks may have been rebuilt between two games."""
    for seat in seats:
        if seat.deck and seat.deck.deleted_at is None:
            use_deck(seat, seat.deck)


def tiles(request: Any, table: Table, access: Access) -> list[list[str]]:
    """By seat, its deck's cards. Watchers get none, and a private deck's go only to its keepers."""
    if not (table.spec.uses_cards and access.may_act):
        return []
    return [
        sorted(_cards_of(request, seat, table.catalogue))
        for seat in table.seats.select_related("deck")
    ]


def _cards_of(request: Any, seat: Seat, catalogue: Catalogue) -> Mapping[str, int]:
    if seat.deck_code:
        return decode(seat.deck_code)
    if seat.deck is None or not may(request, Right.SEE, seat.deck):
        return {}
    seat.deck.fit_to(catalogue)
    return dict(seat.deck.cards)
