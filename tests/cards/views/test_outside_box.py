from dataclasses import replace

import pytest
from django.utils.html import escape

from cards.bundled import bundled_catalogue
from cards.catalogue import current_catalogue, publish
from cards.catalogue.links import listing_url, official_url
from cards.outside_box import outside_cards
from cards.stories import bundled_story
from tests.support.own_cards import CSRF_TOKEN, enter_values

PUBLISHER = "https://cartasdecultura.com.br/"
WONDER = {"category": "wonder", "element": "water", "strength": 4, "health": 2, "icons": []}


def scanned(client, text):
    client.cookies["csrftoken"] = CSRF_TOKEN
    headers = {"X-CSRFToken": CSRF_TOKEN}
    return client.post("/api/v1/scan/", {"text": text}, headers=headers).json()


def test_there_are_28_and_nine_are_only_inferred_to_be_cards():
    assert len(outside_cards()) == 28
    assert sum(not card.listed for card in outside_cards().values()) == 9
    assert outside_cards().keys().isdisjoint(bundled_catalogue())


def test_each_has_a_page_with_its_story_its_standing_and_no_values(client):
    for slug, card in outside_cards().items():
        page = client.get(f"/c/{slug}", follow=True).text
        assert escape(bundled_story(slug).paragraphs_in("en")[0]) in page
        assert "Outside the base box" in page
        assert ("is our inference" in page) is not card.listed
        assert f'href="{escape(official_url(card) or listing_url(card))}"' in page
        assert "In the game" not in page
    assert client.get("/cards/alamoa/qr.png").status_code == 200
    assert client.get("/cards/alamoa/preview.png").status_code == 200


def test_each_is_found_by_scan_as_a_story_and_first_by_search(client, listed):
    for slug, card in outside_cards().items():
        answer = scanned(client, PUBLISHER + (card.official_path or slug))
        assert (answer["cards"], answer["stories"]) == ([], [slug])
        assert answer["codes"][0]["path"] == f"/cards/{slug}/"
        assert listed(q=card.name)[0] == slug


def test_they_meet_filters_on_what_is_known_and_none_on_values(listed):
    assert listed(element="water")[6:] == ["alamoa", "benzedor", "erveira"]
    assert listed(q="region:noronha") == ["alamoa"]
    for query in ("is:confirmed", "icons=0", "str<99", "effect:normal"):
        assert outside_cards().keys().isdisjoint(listed(q=query)), query


def test_the_api_and_decks_leave_them_out(api):
    assert api.get("/api/v1/cards/").json()["count"] == 55
    assert api.get("/api/v1/cards/alamoa/").status_code == 404
    assert api.post("/api/v1/decks/validate/", {"cards": {"alamoa": 1}}).json()["unread"]


def test_entering_values_makes_one_a_card_for_that_visitor_alone(client, stranger):
    enter_values(client, "alamoa", **outside_cards()["alamoa"].known_fields() | WONDER)
    assert scanned(client, PUBLISHER + "alamoa")["cards"] == ["alamoa"]
    assert scanned(stranger, PUBLISHER + "alamoa")["stories"] == ["alamoa"]
    page = client.get("/cards/alamoa/").text
    assert page.index("Morro do Pico") < page.index("In the game") < page.index('id="outside"')
    assert "we invent none" not in page


def test_one_that_the_owner_added_under_another_slug_is_not_shown_twice(client, listed):
    cards = current_catalogue()
    added = replace(cards["boitata"], slug="a-alamoa", name="Alamoa")
    publish([*cards.values(), added], "", cards.revision)
    assert listed(q="name:alamoa") == ["a-alamoa"]
    assert client.get("/cards/alamoa/").url == "/cards/a-alamoa/"
    assert scanned(client, PUBLISHER + "alamoa")["cards"] == ["a-alamoa"]


@pytest.mark.parametrize(
    ("text", "link", "path"),
    [
        ("http://www.cartasdecultura.com.br/cuca/?utm_source=qr", "cuca", "cuca"),
        ("cartasdecultura.com.br?p=9999", "?p=9999", "?p=9999"),
        ("https://evil.example@cartasdecultura.com.br:81/a%22b", "a%22b", None),
    ],
)
def test_another_address_of_the_publishers_is_offered_as_a_link(client, text, link, path):
    (code,) = scanned(client, text)["codes"]
    assert (code["kind"], code["publisher_url"]) == ("unknown", PUBLISHER + link)
    assert code.get("official_path") == path
    assert f'href="{PUBLISHER}{link}"' in client.post("/scan/", {"text": text}).text


@pytest.mark.parametrize(
    "text", ["https://cartasdecultura.com.br.evil.example/x", "ftp://cartasdecultura.com.br/x"]
)
def test_no_other_host_is_linked(client, text):
    assert "publisher_url" not in scanned(client, text)["codes"][0]
