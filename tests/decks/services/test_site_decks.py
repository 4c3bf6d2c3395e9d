from itertools import combinations

import pytest
from django.utils import translation

from cards.bundled import bundled_catalogue
from decks.contents import main_elements
from decks.differences import in_common
from decks.models import Deck
from decks.services import gallery, publishing
from decks.services.site_decks import bundled_decks, load_site_decks, notes_of
from decks.verdict import judge


@pytest.mark.parametrize("deck_id", bundled_decks())
def test_each_site_deck_is_legal(deck_id):
    verdict = judge(bundled_decks()[deck_id]["cards"], bundled_catalogue())
    assert [str(fault.message) for fault in (*verdict.problems, *verdict.unread)] == []


def test_the_five_decks_lead_with_five_elements_and_differ_in_a_third_of_their_cards():
    decks = [record["cards"] for record in bundled_decks().values()]
    assert len({main_elements(deck, bundled_catalogue())[0] for deck in decks}) == 5
    assert max(sum(in_common(a, b).values()) for a, b in combinations(decks, 2)) <= 36


def test_they_are_published_after_migrating_with_notes_in_each_language(db):
    decks = gallery.site_decks()
    assert [deck.pk for deck in decks] == list(bundled_decks())
    with translation.override("pt-br"):
        assert all(notes_of(deck).startswith("**Vença") for deck in decks)
    assert all(notes_of(deck).startswith("**Win") for deck in decks)


def test_loading_again_keeps_likes_and_what_the_owner_took_down(client):
    client.post("/decks/redemoinho/like/", {"liked": "yes"})
    publishing.take_down(Deck.objects.get(pk="mare-cheia"))
    load_site_decks()
    decks = gallery.search(order="liked").decks
    assert (len(decks), decks[0].pk, decks[0].like_count) == (4, "redemoinho", 1)
