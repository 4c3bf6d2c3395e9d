"""Everything that this app stores about one visitor, to download or to erase."""

from typing import Any

from cards.models import OwnCards, OwnCardsLink
from cards.web.visitors import Visitor


def export_own_cards(visitor: Visitor) -> dict[str, Any]:
    return {
        "my_cards": list(OwnCards.held_by(visitor).values("cards", "offered", "replaced")),
        "my_cards_links": list(OwnCardsLink.held_by(visitor).values_list("id", flat=True)),
    }


def delete_own_cards(visitor: Visitor) -> None:
    OwnCards.held_by(visitor).delete()
    OwnCardsLink.held_by(visitor).delete()
    visitor.own_values = {}
