"""Decks in the database, for tests of the pages and the API."""

from decks.models import Deck, Visibility
from decks.services import editing
from decks.services.publishing import published_snapshot
from decks.starter import starter_deck


def make_deck(browser, cards=None, visibility="unlisted", **words):
    """A deck that this test client keeps; the starter deck unless `cards` are given."""
    response = browser.post("/decks/new/", {"name": words.pop("name", "Roda de Fogo")})
    deck = Deck.objects.get(pk=response.url.split("/")[2])
    return editing.revise(
        deck,
        version=deck.version,
        cards=starter_deck() if cards is None else cards,
        words=words,
        visibility=Visibility(visibility),
    )


def publish_deck(browser, cards=None, **words):
    """The snapshot of a newly published deck; its `source` is the working deck."""
    return published_snapshot(make_deck(browser, cards, "published", **words))
