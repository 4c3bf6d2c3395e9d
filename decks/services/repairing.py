"""Make it legal, for a saved deck."""

from collections.abc import Collection

from cards.catalogue import current_catalogue
from cards.web.limits import Limit
from decks.access import AnyRequest
from decks.collection import Owned
from decks.models import Change, Deck
from decks.repair import Repair, repair
from decks.rules import Counts
from decks.services import editing

REPAIRS = Limit("deck-repair", times=300, seconds=60)


def propose(
    request: AnyRequest, deck: Deck, pinned: Collection[str], owned: Owned | None
) -> Repair:
    REPAIRS.check(request)
    only = None if owned is None else owned.cards
    return repair(deck.cards, current_catalogue(), set(pinned), only)


def apply(deck: Deck, cards: Counts, *, version: int) -> Deck:
    return editing.replace_cards(deck, cards, version=version, change=Change.REPAIR)
