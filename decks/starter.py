"""The deck that comes in the box."""

from cards.bundled import bundled_catalogue

# The box has 15 Challenges and a deck holds 14, so one of the four Trickeries stays out.
LEFT_IN_THE_BOX = "purrinha"


def starter_deck() -> dict[str, int]:
    return {slug: 1 for slug in bundled_catalogue() if slug != LEFT_IN_THE_BOX}
