import re

import pytest
from django.test import Client

from cards.catalogue import current_catalogue
from cards.owner.draft import load_draft
from cards.owner.offers import open_offers
from tests.support.own_cards import enter_values

OFFERS = "/owner/offers/"


@pytest.fixture
def offer(db):
    def from_a_new_player(slug, offered="yes", **fields):
        player = Client()
        enter_values(player, slug, **fields)
        player.post("/my-cards/offer/", {"offered": offered})
        return player

    return from_a_new_player


def take_all(owner):
    return owner.post(OFFERS, {"take": " ".join(owner.get(OFFERS).context["undisputed"])})


def readings(slug):
    return next(each.readings for each in open_offers(load_draft()) if each.best.slug == slug)


def test_the_owner_sees_only_what_is_offered_and_nothing_once_it_is_withdrawn(owner, offer):
    offer("caipora", offered="no", strength=41)
    player = offer("boitata", strength=42)
    assert "offered values for 1 card" in owner.get("/owner/").text
    assert "Caipora" not in owner.get(OFFERS).text
    player.post("/my-cards/offer/", {"offered": "no"})
    assert "No offer is waiting" in owner.get(OFFERS).text


def test_players_who_read_different_fields_agree_and_are_joined(owner, offer):
    offer("boitata", icons=["swap", "rescue"])
    offer("boitata", icons=["rescue", "swap"], strength=42)
    offer("boitata", health=43)
    offer("boitata", icons=[])
    assert re.search(r"3 agree,\s+1 differs", owner.get(OFFERS).text)
    owner.post(OFFERS, {"take": readings("boitata")[0].digest})
    card = load_draft().cards["boitata"]
    assert (card.strength, card.health, set(card.icons)) == (42, 43, {"swap", "rescue"})
    assert "abilities" in card.provisional
    assert current_catalogue().revision == 1


def test_one_tap_takes_the_undisputed_and_leaves_the_rest(owner, offer):
    before = load_draft().cards
    offer("boitata", strength=41)
    offer("boitata", strength=42)
    offer("caipora", strength=43)
    offer("zumbi", name="Zumbi", category="lore", icons=["pause"])
    offer("la-ursa", element="fire" if before["la-ursa"].element != "fire" else "wind")
    for _ in "12":
        take_all(owner)
    assert sorted(load_draft().waiting) == ["caipora", "zumbi"]


def test_an_offer_that_changed_since_the_page_was_drawn_is_not_taken(owner, offer):
    player = offer("boitata", strength=41)
    shown = owner.get(OFFERS).context["undisputed"]
    enter_values(player, "boitata", strength=99)
    assert "had changed" in owner.post(OFFERS, {"take": shown}, follow=True).text
    assert load_draft().waiting == []


def test_two_new_cards_of_one_name_do_not_spoil_the_draft(owner, offer):
    for slug in ("zumbi", "zumbi-b"):
        offer(slug, name="Zumbi", category="lore", icons=[])
    assert "Two cards are called" in owner.get(take_all(owner).url).text
    assert load_draft().waiting == ["zumbi"]


def test_an_offer_is_set_aside_and_brought_back(owner, offer):
    offer("boitata", strength=41)
    owner.post(OFFERS, {"decline": readings("boitata")[0].digest})
    assert "No offer is waiting" in owner.get(OFFERS).text
    owner.post(OFFERS, {"bring_back": ""})
    assert readings("boitata")[0].fields == {"strength": 41}


def test_private_values_do_not_become_offered_by_signing_in(owner, offer):
    password = "mandioca-brava"
    account = {"username": "ana", "password1": password, "password2": password}
    offer("boitata", strength=41).post("/accounts/signup/", account)
    assert len(open_offers(load_draft())) == 1
    phone = offer("caipora", offered="no", strength=41)
    phone.post("/accounts/login/", {"login": "ana", "password": password})
    assert "Caipora" not in owner.get(OFFERS).text
