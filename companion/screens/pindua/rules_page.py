"""Pindua's rules page, with what we decided where its rulebook is silent."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from companion.screens.rules.pages import RulesPage, Ruling

RULINGS = (
    Ruling(
        21,
        pgettext_lazy("ruling", "What the pile holds"),
        _(
            "We take the pile to have one card for each of the 32 possible patterns: 20 cards of "
            "one point, 10 of two and 2 of four. We worked this out from the scoring, so the "
            "tracker warns you beyond those numbers but lets you go on."
        ),
    ),
    Ruling(
        22,
        pgettext_lazy("ruling", "No taking back"),
        _(
            "Your move has to leave a different pattern. It may bring back the one from before "
            "the last move only if that completes a card for you: the one you hold, or the first "
            "of the shared row."
        ),
    ),
    Ruling(
        23,
        pgettext_lazy("ruling", "When a card scores"),
        _(
            "Only the player who has just moved checks for a match, and a match cannot be passed "
            "up. Drawing a card that happens to equal the table scores nothing."
        ),
    ),
    Ruling(
        24,
        pgettext_lazy("ruling", "The last card"),
        _(
            "Play stops as soon as a completed card, from a hand or from the shared row, has no "
            "replacement. That card still scores. Players who tie for the lead all win."
        ),
    ),
    Ruling(
        25,
        pgettext_lazy("ruling", "A longer game"),
        _(
            "We play one round unless you choose otherwise. Following a published review, we also "
            "offer round after round until someone has 32 points."
        ),
    ),
)

PAGE = RulesPage(
    template="screens/pindua/rules.html", tile="screens/pindua/rules_tile.html", rulings=RULINGS
)
