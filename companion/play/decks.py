"""The decks of a played table: those on offer, the one chosen, and which are in doubt."""

from collections.abc import Collection, Mapping
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from companion.games.chance import Chance
from decks import rules
from decks.access import held_decks, visible_deck_or_404
from decks.formats.codes_in_text import find_code
from decks.formats.deck_code import MAX_CODE_LENGTH
from decks.models import Deck
from decks.services.gallery import site_decks
from decks.starter import LEFT_IN_THE_BOX, starter_deck

OWN_DECKS_OFFERED = 50


def deck_groups(
    request: HttpRequest, catalogue: Catalogue, chosen: Collection[str] = ()
) -> list[tuple[str, list[Deck]]]:
    """For a menu. `chosen` may name other people's decks that the visitor came from."""
    own, ready_made = list(held_decks(request)[:OWN_DECKS_OFFERED]), site_decks(catalogue)
    listed = {"", *(deck.pk for deck in (*own, *ready_made))}
    for deck_id in set(chosen) - listed:
        try:
            own.insert(0, visible_deck_or_404(request, deck_id))
        except Http404:
            continue
    groups = [(_("Your decks"), own), (_("Ready-made decks"), ready_made)]
    return [(label, decks) for label, decks in groups if decks]


def chosen_deck(request: HttpRequest, deck_id: str, catalogue: Catalogue) -> Deck:
    """One of the site's decks comes repaired for the table's cards, not for the visitor's."""
    try:
        deck = visible_deck_or_404(request, deck_id)
    except Http404 as error:
        reason = Phrase("One of these decks is private or was deleted. Choose another.")
        raise RefusalError("no_such_deck", reason) from error
    ready_made = site_decks(catalogue) if deck.by_site else []
    return next((each for each in ready_made if each.pk == deck.pk), deck)


def deck_in_code(text: str) -> dict[str, int]:
    found = find_code(text[: 2 * MAX_CODE_LENGTH])
    if found is None:
        reason = Phrase("That is not a deck code. Copy the whole code from the deck’s page.")
        raise RefusalError("invalid_deck_code", reason)
    return found.cards


def any_starter(catalogue: Catalogue, chance: Chance) -> dict[str, int]:
    """The box has one Challenge too many for a deck, so chance picks the one to leave out."""
    box = {**starter_deck(), LEFT_IN_THE_BOX: 1}
    challenges = [slug for slug in box if slug in catalogue and catalogue[slug].challenge]
    chance.shuffle(challenges)
    for left_out in challenges if box.keys() <= catalogue.keys() else ():
        deck = {slug: copies for slug, copies in box.items() if slug != left_out}
        if rules.is_legal(deck, catalogue):
            return deck
    return starter_deck(catalogue)


def box_of_each_seat(options: Mapping[str, Any], seats: int) -> list[int]:
    """The place of each seat's deck in `options["decks"]`, which the game has checked."""
    own_boxes = list(range(seats)) if len(options["decks"]) > 1 else [0] * seats
    return list(options.get("deck_of_seat") or own_boxes)


def doubtful_seats(options: Mapping[str, Any], seats: int, catalogue: Catalogue) -> list[int]:
    """The game refuses a deck that is certainly illegal, so any other fault is a guess of ours."""
    if not options.get("decks"):
        return []
    legal = [rules.is_legal(deck, catalogue) for deck in options["decks"]]
    return [seat for seat, box in enumerate(box_of_each_seat(options, seats)) if not legal[box]]
