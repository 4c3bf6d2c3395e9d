"""The deck that comes in the box."""

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from decks.ready_made import legal_version

# The box has 15 Challenges and a deck holds 14, so one of the four Trickeries stays out.
LEFT_IN_THE_BOX = "purrinha"


def starter_deck(catalogue: Catalogue | None = None) -> dict[str, int]:
    """With a `catalogue` whose values make the box's deck illegal, the nearest legal deck."""
    box = {slug: 1 for slug in bundled_catalogue() if slug != LEFT_IN_THE_BOX}
    return box if catalogue is None else legal_version(box, catalogue) or box
