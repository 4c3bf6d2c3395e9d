import re

import pytest

from cards.catalogue import current_catalogue, publish
from cards.definitions import Card, Category, Element


@pytest.fixture
def listed(client):
    """The slugs that a page lists, in order."""

    def slugs(path="/cards/", **parameters):
        page = client.get(path, parameters).text
        return re.findall(r'<(?:li|th scope="row")>\s*<a href="/cards/([\w-]+)/">', page)

    return slugs


@pytest.fixture
def added_card(db):
    """An owner's card, with no story and with text that must stay text."""
    card = Card("cuca", "=Cuca <b>", Category.WONDER, Element.NIGHT, False, 9, 8, note="<i>Nana")
    cards = current_catalogue()
    publish([*cards.values(), card], "Expansion", cards.revision)
    return card
