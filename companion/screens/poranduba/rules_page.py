"""Poranduba's rules page."""

from typing import Any

from cards import labels
from cards.definitions import Catalogue
from companion.screens.poranduba import rules_examples, rulings
from companion.screens.rules.pages import RulesPage


def _context(catalogue: Catalogue) -> dict[str, Any]:
    return {
        "effects": rules_examples.effect_entries(),
        "examples": rules_examples.one_of_each(catalogue),
        "cover": rules_examples.field(catalogue),
        "elements": labels.ELEMENTS,
        "kinds": labels.KINDS,
        "deck_rulings": rulings.DECK_BUILDING,
    }


PAGE = RulesPage(
    template="screens/poranduba/rules.html",
    tile="screens/poranduba/rules_tile.html",
    index_section="screens/poranduba/rules_effects.html",
    rulings_links="screens/poranduba/rulings_links.html",
    rulings=rulings.PLAY,
    context=_context,
)
