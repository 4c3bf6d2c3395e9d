"""What the site hands to lower apps, which may not name the higher ones."""

from django.utils.translation import gettext_lazy as _

from cards.scanning import registry as scanner
from cards.scanning.registry import Link, PageKind
from cards.web import slots
from decks.services.scanned_codes import DECK_CODE_ROUTE, deck_code_path

SLOTS = {
    "catalogue_impact": ["decks/catalogue_impact.html"],
    "deck_menu": ["screens/poranduba/deck_menu.html"],
    "deck_play": ["screens/poranduba/deck_play.html"],
    "deck_reports": ["trials/deck_trial.html", "tracking/deck_record_panel.html"],
    "effect_rule": ["screens/rules/effect_link.html"],
    "moving_link": ["account/moving_link.html"],
    "owner_tools": ["decks/owner_tools.html", "tables/owner_tools.html"],
    "story_decks": ["decks/story_decks.html"],
}
SCANNED_PAGES = {
    "deck": PageKind(
        Link(_("Open the scanned deck"), "layers"), ("decks",), deck_code_path, DECK_CODE_ROUTE
    ),
    "moving": PageKind(Link(_("Bring my things here"), "truck"), ("moving",)),
    "own_cards": PageKind(Link(_("A friend’s cards"), "wallet-cards"), ("own_cards",)),
    "table": PageKind(Link(_("Go to the scanned table"), "users"), ("tables", "play")),
}
CARD_LIST_PAGES = {"decks:import": Link(_("Make a deck of these cards"), "layers")}


def wire() -> None:
    slots.SLOTS.update(SLOTS)
    scanner.PAGE_KINDS.update(SCANNED_PAGES)
    scanner.CARD_LIST_PAGES.update(CARD_LIST_PAGES)
