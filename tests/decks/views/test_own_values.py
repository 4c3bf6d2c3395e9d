"""Whoever reads a deck judges it by their own cards, and a guess of ours forbids nothing."""

import io
import random

import pypdfium2
import pytest

from cards.bundled import bundled_catalogue
from cards.catalogue import current_catalogue, publish
from cards.corrections import with_values
from cards.definitions import Catalogue
from decks import rules
from decks.models import Deck
from decks.ready_made import bundled_decks
from decks.starter import starter_deck
from decks.templatetags.catalogue_impact import catalogue_impact
from tests.support.own_cards import enter_values
from tests.support.saved_decks import GUESSED_WRONG, confirm_icons, make_deck, publish_deck

BADGES = ("Legal deck", "Legal as far as we know", "May not be legal", "No longer legal")


def badges(response):
    return [badge for badge in BADGES if f"{badge}</span>" in response.text]


def verdict(browser, deck):
    return browser.get(f"/api/v1/decks/{deck.pk}/").json()["verdict"]


def checklist_text(browser, deck):
    pdf = browser.get(f"/decks/{deck.pk}/export/checklist.pdf").content
    return pypdfium2.PdfDocument(io.BytesIO(pdf))[0].get_textpage().get_text_bounded()


def test_a_deck_that_fails_only_on_guesses_is_published_and_played_and_marked(client, stranger):
    snapshot = publish_deck(client, GUESSED_WRONG)
    page = stranger.get(snapshot.get_absolute_url())
    assert badges(page) == badges(stranger.get("/decks/gallery/?q=roda")) == ["May not be legal"]
    assert f'href="/decks/icons/?deck={snapshot.pk}" rel="nofollow">37 cards to check' in page.text
    assert "may not be legal (37 cards to check)" in checklist_text(stranger, snapshot)
    assert stranger.post("/play/new/poranduba/", {"deck0": snapshot.pk}).status_code == 302


def test_each_reader_gets_the_verdict_of_their_own_cards(client, stranger):
    deck = make_deck(client, GUESSED_WRONG)
    confirm_icons(client, parteira=[])
    assert badges(client.get(deck.get_absolute_url())) == ["Legal deck"]
    assert "This deck is legal. " in checklist_text(client, deck)
    assert badges(stranger.get(deck.get_absolute_url())) == ["May not be legal"]
    assert [verdict(each, deck)["standing"] for each in (client, stranger)] == [
        "legal",
        "may_not_be_legal",
    ]
    confirm_icons(stranger)
    assert verdict(stranger, deck)["standing"] == "not_legal"
    assert "This deck is not legal. " in checklist_text(stranger, deck)


def test_a_deck_that_its_makers_own_cards_make_illegal_cannot_be_published(client):
    deck = make_deck(client, GUESSED_WRONG)
    confirm_icons(client)
    sent = {"visibility": "published", "version": deck.version}
    assert client.post(f"/decks/{deck.pk}/share/", sent).status_code == 400


def test_search_odds_and_analysis_follow_own_values(client, stranger):
    deck = make_deck(client, {"boitata": 3})
    enter_values(client, "boitata", element="water", strength=41)
    for browser, is_own in ((client, True), (stranger, False)):
        found = browser.get("/decks/find-cards/", {"q": "boitata", "only": "water"}).json()
        odds = browser.get(f"/api/v1/decks/{deck.pk}/odds/?of=element:water").json()
        charted = browser.get(f"/api/v1/decks/{deck.pk}/analysis/").json()["strength"]
        assert ("boitata" in found["cards"], odds["copies"] == 3, "41" in charted) == (is_own,) * 3


def shuffled_icons():
    cards = [card for card in bundled_catalogue().values() if not card.challenge]
    icons = [list(card.icons) for card in cards]
    random.Random(3).shuffle(icons)
    return {card.slug: each for card, each in zip(cards, icons, strict=True)}


def with_icons(icons):
    cards = current_catalogue()
    changed = {slug: with_values(cards[slug], slug, {"icons": i}) for slug, i in icons.items()}
    return Catalogue({**cards, **changed}.values(), cards.revision + 1)


@pytest.mark.parametrize("by_owner", [True, False])
def test_the_sites_decks_are_repaired_for_other_values_wherever_they_show(client, by_owner):
    icons = shuffled_icons() | {slug: ["swap"] for slug in list(shuffled_icons())[:6]}
    catalogue = with_icons(icons)
    written = [starter_deck(), *(record["cards"] for record in bundled_decks().values())]
    assert not any(rules.is_legal(cards, catalogue) for cards in written)
    assert len(catalogue_impact(current_catalogue(), catalogue).repaired) == 6
    if by_owner:
        publish(catalogue.values(), "", current_catalogue().revision)
    else:
        confirm_icons(client, **icons)

    for page in ("/decks/new/", "/decks/gallery/"):
        assert client.get(page).text.count("Legal deck</span>") == 5
    assert "We adjusted this deck" in client.get("/decks/redemoinho/").text
    assert client.post("/play/new/poranduba/", {"deck0": "redemoinho"}).status_code == 302
    client.post("/decks/redemoinho/copy/")
    client.post("/decks/new/", {"start": "starter"})
    assert [rules.is_legal(deck.cards, catalogue) for deck in Deck.objects.working()] == [True] * 2
    assert Deck.objects.get(pk="redemoinho").cards == bundled_decks()["redemoinho"]["cards"]


def test_they_are_left_out_when_the_values_allow_no_legal_deck(client):
    catalogue = with_icons({slug: ["swap"] for slug in shuffled_icons()})
    assert len(catalogue_impact(current_catalogue(), catalogue).left_out) == 6
    publish(catalogue.values(), "", current_catalogue().revision)
    new = client.get("/decks/new/")
    assert (new.context["examples"], 'value="starter"' in new.text) == ([], False)
    assert client.get("/api/v1/decks/gallery/").json()["count"] == 0


def test_a_card_from_outside_the_box_is_offered_for_entering(client):
    page = client.get(make_deck(client, {"boitata-boi": 1}).get_absolute_url()).text
    assert "is from outside the box" in page
