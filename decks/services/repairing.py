"""Make it legal, for a saved deck."""

from collections.abc import Collection

from cards.catalogue import catalogue_for
from cards.definitions import Catalogue
from cards.web.heavy_work import result_of
from cards.web.limits import Limit
from cards.web.process_pool import QUICK, Job
from decks import rules
from decks.access import AnyRequest
from decks.collection import Owned
from decks.models import Change, Deck
from decks.repair import Repair, repair
from decks.rules import Counts
from decks.services import editing
from decks.verdict import judge

REPAIRS = Limit("deck-repair", times=300, seconds=60)
REPAIR = Job(repair, QUICK, seconds=10)


def propose(
    request: AnyRequest, deck: Deck, pinned: Collection[str], owned: Owned | None
) -> Repair:
    REPAIRS.check(request)
    only = None if owned is None else owned.cards
    catalogue = catalogue_for(request)
    return result_of(request, REPAIR, deck.cards, catalogue, sorted(pinned), only, True)


def acts_on_guesses(deck: Deck, proposal: Repair, catalogue: Catalogue) -> bool:
    """Whether the changes answer a limit that only our guesses break, or lean on a guess."""
    if proposal.deck is None or not proposal.changes:
        return False
    if any(not check.certain for check in rules.problems(deck.cards, catalogue)):
        return True
    return not judge(proposal.deck, catalogue).certain


def apply(request: AnyRequest, deck: Deck, cards: Counts, *, version: int) -> Deck:
    return editing.replace_cards(
        deck, cards, version=version, change=Change.REPAIR, catalogue=catalogue_for(request)
    )
