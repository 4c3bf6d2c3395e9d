import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import own_values as layer
from cards.bundled import bundled_catalogue
from cards.catalogue import catalogue_at, current_catalogue, pin_of, publish
from cards.corrections import values_of, with_values
from cards.definitions import Catalogue
from cards.lookup import find_matches
from cards.models import OwnCards
from cards.own_values import with_entry, with_own_values
from cards.phrases import RefusalError
from tests.support.own_cards import call_my_cards, enter_values, own_values

ACCOUNT = {"username": "ana", "password1": "mandioca-brava", "password2": "mandioca-brava"}
NEW_CARD = {"name": "Zumbi da Estrada", "category": "lore", "icons": ["rescue"]}
ENTRIES = [
    {"icons": []},
    {"icons": ["persistence"]},
    {"icons": ["swap", "persistence"]},
    {"abilities": [{"effect": "persistence"}, {"effect": "rescue", "amount": 2}]},
    {"abilities": [], "icons": ["swap"], "unplayed_icons": ["swap"]},
    {"category": "lore"},
    {"category": "lore", "icons": []},
    {"category": "folk", "element": "wind", "master": True, "strength": 1, "health": 1},
    {"category": "wonder", "element": "wind", "strength": 2, "health": 2},
    {"category": "challenge", "challenge_kind": "combat", "target": 9},
    {"strength": 7},
]


def sign_in(browser):
    browser.post("/accounts/login/", {"login": "ana", "password": ACCOUNT["password1"]})


def test_fields_sent_are_confirmed_and_the_rest_stay(client):
    site = current_catalogue()["boitata"]
    enter_values(client, "boitata", strength=42)
    card = enter_values(client, "boitata", icons=["rescue"])
    assert (card["strength"], card["health"], card["icons"]) == (42, site.health, ["rescue"])
    assert {"health", "abilities"} <= set(card["provisional"])
    assert not {"strength", "icons"} & set(card["provisional"])
    assert own_values(client) == {"boitata": {"strength": 42, "icons": ["rescue"]}}


@pytest.mark.parametrize(
    ("address", "sign"),
    [
        ("/cards/boitata/", "<strong>42</strong>"),
        ("/cards/?q=str=42", 'href="/cards/boitata/"'),
        ("/cards/?q=labareda", 'href="/cards/boitata/"'),
        ("/cards/element/fire/", "Labareda viva"),
        ("/cards/all.csv", "Labareda viva"),
        ("/cards/all.json", "Labareda viva"),
        ("/api/v1/cards/?q=str=42", "boitata"),
        ("/api/v1/cards/boitata/", "Labareda viva"),
    ],
)
def test_values_apply_at_once_and_to_nobody_else(client, stranger, address, sign):
    assert sign not in client.get(address).text
    enter_values(client, "boitata", strength=42, printed_text="Labareda viva")
    assert sign in client.get(address).text
    assert sign not in stranger.get(address).text
    call_my_cards(client, "DELETE", "boitata")
    assert sign not in client.get(address).text


@pytest.mark.parametrize(
    "query", ["labareda", "labareta", "resgate", "normal", "zumbis", "fogo", "serpente", "caipora"]
)
def test_an_index_made_from_the_sites_finds_what_a_fresh_one_does(db, query):
    own = {slug: {"icons": ["rescue"]} for slug in list(bundled_catalogue())[::2]}
    own |= {"boitata": {"printed_text": "Labareda"}, "caipora": {"name": "Outra"}, "z": NEW_CARD}
    site_before, seen = find_matches(query), catalogue_at(1, own)
    assert find_matches(query, seen) == find_matches(query, Catalogue(seen.values())) != []
    assert find_matches(query) == site_before


def test_printing_finds_cards_by_own_values(client, stranger):
    enter_values(client, "boitata", strength=42)
    assert client.get("/print/cards.pdf?q=str=42").status_code == 200
    assert stranger.get("/print/cards.pdf?q=str=42").status_code == 400


def test_a_browser_with_decks_but_no_values_costs_no_query(
    client, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr("cards.edition.FRESH_FOR", 3600)
    client.post("/decks/new/", {"name": "Roda"}, follow=True)
    assert "browser" in client.cookies
    client.get("/cards/boitata/")
    with django_assert_num_queries(0):
        client.get("/cards/boitata/")
    enter_values(client, "boitata", strength=42)
    client.get("/cards/boitata/")
    with django_assert_num_queries(1):
        assert "private" in client.get("/cards/boitata/")["Cache-Control"]


@given(st.lists(st.sampled_from(ENTRIES), max_size=5))
def test_entries_stored_together_give_the_card_that_they_gave_one_by_one(entries):
    site, own = bundled_catalogue(), {}
    card = site["boitata"]
    for fields in entries:
        try:
            card = with_values(card, "boitata", fields)
        except RefusalError:
            continue
        own = with_entry(site, own, "boitata", fields)
        seen = with_own_values(site, own)["boitata"]
        assert (seen.category, set(seen.icons)) == (card.category, set(card.icons))
        assert all(
            values_of(seen)[name] == values_of(card)[name]
            for name in fields.keys() & values_of(card)
        )
        assert fields.keys().isdisjoint(seen.provisional)
        card = seen


def test_a_second_icon_keeps_the_first_ones_details_but_confirms_none_of_its_own(client):
    enter_values(client, "boitata", abilities=[{"effect": "rescue", "amount": 2}])
    enter_values(client, "boitata", icons=["rescue", "swap"])
    card = enter_values(client, "boitata", strength=1)
    assert [(each["effect"], each.get("amount")) for each in card["abilities"]] == [
        ("rescue", 2),
        ("swap", None),
    ]
    assert ("abilities" in card["provisional"], "icons" in card["provisional"]) == (True, False)
    assert (
        "abilities"
        not in enter_values(client, "boitata", abilities=card["abilities"])["provisional"]
    )


def test_every_call_can_be_repeated(client):
    assert enter_values(client, "boitata", icons=[]) == enter_values(client, "boitata", icons=[])
    enter_values(client, "caipora", health=9)
    assert [call_my_cards(client, "DELETE", "boitata").status_code for _ in "12"] == [204, 204]
    assert list(own_values(client)) == ["caipora"]
    assert [call_my_cards(client, "DELETE").status_code for _ in "12"] == [204, 204]
    assert own_values(client) == {}


@pytest.mark.parametrize(
    ("slug", "fields", "status", "cause"),
    [
        ("boitata", {"strength": 100}, 400, "strength"),
        ("boitata", {"strength": "7"}, 400, "strength"),
        ("boitata", {"icons": ["fly"]}, 400, "icons"),
        ("boitata", {"icons": "pause"}, 400, "icons"),
        ("boitata", {"power": 1}, 400, "power"),
        ("boitata", {"name": "Caipora"}, 400, "Caipora"),
        ("boitata", ["strength"], 400, "named values"),
        ("nobody", {"strength": 1}, 404, "no such card"),
    ],
)
def test_bad_values_are_refused_by_name_and_lose_nothing(client, slug, fields, status, cause):
    enter_values(client, "boitata", health=9)
    response = call_my_cards(client, "PUT", slug, fields)
    assert response.status_code == status
    assert cause in response.json()["message"]
    assert own_values(client) == {"boitata": {"health": 9}}


def test_a_cookie_without_the_csrf_header_changes_nothing(client):
    enter_values(client, "boitata", health=9)
    address = "/api/v1/my-cards/boitata/"
    assert client.put(address, {"health": 1}, "application/json").status_code == 403
    assert client.delete(address).status_code == 403
    assert own_values(client) == {"boitata": {"health": 9}}


def test_past_the_limit_a_further_card_is_refused(client, monkeypatch):
    monkeypatch.setattr(layer, "MAX_OWN_CARDS", 1)
    enter_values(client, "boitata", health=9)
    assert call_my_cards(client, "PUT", "caipora", {"health": 9}).json()["code"] == "too_many_cards"
    assert enter_values(client, "boitata", health=8)["health"] == 8


def test_a_card_that_the_site_lacks_can_be_added(client, stranger):
    assert enter_values(client, "zumbi-da-estrada", **NEW_CARD)["icons"] == ["rescue"]
    assert client.get("/cards/zumbi-da-estrada/").status_code == 200
    assert stranger.get("/cards/zumbi-da-estrada/").status_code == 404


def test_own_values_win_over_a_later_revision_which_fills_the_rest(client):
    enter_values(client, "boitata", strength=42)
    site = current_catalogue()
    publish({**site, "boitata": replace(site["boitata"], strength=1, health=77)}.values(), "", 1)
    card = client.get("/api/v1/cards/boitata/").json()
    assert (card["strength"], card["health"]) == (42, 77)


def test_what_no_longer_fits_the_sites_card_is_skipped():
    box = bundled_catalogue()
    site = Catalogue(
        [
            with_values(box["boitata"], "boitata", {"category": "lore"}),
            with_values(None, "zumbi", NEW_CARD),
        ]
    )
    own = {
        "boitata": {"strength": 4, "artist": "Bia"},
        "gone": {"strength": 4},
        "zumbi-da-estrada": NEW_CARD,
    }
    seen = with_own_values(site, own)
    assert list(seen) == ["boitata", "zumbi"]
    assert (seen["boitata"].strength, seen["boitata"].artist) == (None, "Bia")


def test_a_pin_gives_the_same_catalogue_back_after_a_publication(db):
    seen = catalogue_at(1, {"boitata": {"strength": 42}})
    pin = json.loads(json.dumps(pin_of(seen)))
    publish([replace(card, artist="Bia") for card in current_catalogue().values()], "", 1)
    assert catalogue_at(pin["revision"], pin["own"]) == seen == pickle.loads(pickle.dumps(seen))
    assert seen != catalogue_at(1)


def test_signing_in_joins_two_phones_values_and_signing_out_leaves_none(client, stranger):
    enter_values(client, "boitata", strength=1, health=2)
    enter_values(client, "caipora", icons=[])
    client.post("/accounts/signup/", ACCOUNT)
    enter_values(stranger, "boitata", strength=3, icons=["swap"])
    sign_in(stranger)
    joined = {"boitata": {"strength": 3, "health": 2, "icons": ["swap"]}, "caipora": {"icons": []}}
    assert own_values(client) == own_values(stranger) == joined
    stranger.post("/accounts/logout/")
    assert own_values(stranger) == {}


def test_values_are_in_the_data_download_and_are_erased(client, stranger):
    for browser in (client, stranger):
        enter_values(browser, "boitata", strength=42)
    saved = client.get("/accounts/data.json").json()["my_cards"]
    assert [each["cards"] for each in saved] == [{"boitata": {"strength": 42}}]
    client.post("/accounts/erase/", {"sure": "on"})
    assert (own_values(client), OwnCards.objects.count()) == ({}, 1)
