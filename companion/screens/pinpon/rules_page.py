"""Pin Pon!'s rules page, with what we decided where its rulebook is silent."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from companion.screens.rules.pages import RulesPage, Ruling

RULINGS = (
    Ruling(
        26,
        pgettext_lazy("ruling", "How the road joins up"),
        _(
            "The two lanes are offset by half a card. Count the cards from 0 to 11, zigzagging "
            "away from the station: each touches the cards one and two numbers away. The station "
            "touches 0 and 1, and the house 10 and 11. The engine drives to the farthest open "
            "card that it can get to, and you win when it can get to the house."
        ),
    ),
    Ruling(
        27,
        pgettext_lazy("ruling", "Counting the flames"),
        _("The house begins with one flame, and the seventh loses the game."),
    ),
    Ruling(
        28,
        pgettext_lazy("ruling", "The die and the cars"),
        _(
            "The rulebook lists neither, so these are provisional. Our die has three colours, one "
            "bell and two flames. There are three cars in each colour, and one for each pair of "
            "colours. You can set both to match your box. If no car of the colour rolled is left, "
            "roll again."
        ),
    ),
)

PAGE = RulesPage(
    template="screens/pinpon/rules.html", tile="screens/pinpon/rules_tile.html", rulings=RULINGS
)
