"""Decks in the database, for tests of the pages and the API."""

from cards.bundled import bundled_catalogue
from decks.models import Deck, Visibility
from decks.services import editing
from decks.services.publishing import published_snapshot
from decks.starter import starter_deck
from tests.support.own_cards import enter_values

# The box's deck with three Parteira: it has too many Search icons, but only by our guesses.
GUESSED_WRONG = {
    slug: 3 if slug == "parteira" else 1
    for slug in starter_deck()
    if slug not in ("boitata", "caipora")
}


def confirm_icons(browser, **icons):
    """This visitor finds our guesses printed on every card, but for the `icons` given by slug."""
    for slug, card in bundled_catalogue().items():
        if not card.challenge:
            enter_values(browser, slug, icons=icons.get(slug, list(card.icons)))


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
