import pytest

from decks.models import Deck
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck


@pytest.fixture
def deck(client):
    """The starter deck with three Boitatá too many, of which one is past the copy limit."""
    return make_deck(client, name="Brasa 🔥", cards=starter_deck() | {"boitata": 4})


@pytest.fixture
def stored():
    return lambda deck: Deck.objects.get(pk=deck.pk)
