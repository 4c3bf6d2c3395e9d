import json

import pytest

from decks.models import Deck
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck

HTMX = {"HX-Request": "true"}


def tap(card="boitata", change=1, number=1, stream="first-tab"):
    return {"card": card, "change": change, "number": number, "stream": stream}


def send(browser, deck, *taps):
    return browser.post(f"/decks/{deck.pk}/taps/", {"taps": taps}, "application/json")


def test_visiting_the_new_deck_page_creates_nothing(client):
    assert client.get("/decks/new/").status_code == 200
    assert not Deck.objects.working().exists()


@pytest.mark.parametrize(("start", "cards"), [("empty", {}), ("starter", starter_deck())])
def test_a_deck_starts_empty_or_from_the_starter_and_is_unlisted(client, start, cards):
    response = client.post("/decks/new/", {"start": start}, follow=True)
    deck = Deck.objects.working().get()
    assert response.context["deck"] == deck
    assert (deck.cards, deck.visibility) == (cards, "unlisted")


def test_taps_sent_twice_count_once_and_two_tabs_add_up(client):
    deck = make_deck(client, {})
    send(client, deck, tap(number=1), tap(number=2))
    send(client, deck, tap(number=2), tap(number=3))
    assert send(client, deck, tap(stream="second-tab")).json()["cards"] == {"boitata": 4}


def test_a_repeated_minus_that_did_nothing_does_not_take_a_later_copy(client):
    deck = make_deck(client, {})
    send(client, deck, tap(change=-1))
    send(client, deck, tap(stream="second-tab"))
    assert send(client, deck, tap(change=-1)).json()["cards"] == {"boitata": 1}


def test_a_card_is_warned_of_at_its_limit_and_blamed_past_it(client):
    deck = make_deck(client, {"boitata": 1})
    pages = []
    for number in (1, 2, 3):
        send(client, deck, tap(number=number))
        pages.append(client.get(f"/decks/{deck.pk}/build/"))
    below, at, past = pages
    assert "Limit of 3 copies" not in below.text
    assert ("Limit of 3 copies" in at.text, "is-at-fault" in at.text) == (True, False)
    assert (
        past.text.count("is-at-fault") == past.text.count('is-at-fault" data-card="boitata"') == 1
    )
    assert "Remove 1 copy." in past.text


def test_the_answer_to_a_tap_is_small_even_for_a_full_deck(client):
    response = client.post(
        f"/decks/{make_deck(client).pk}/taps/",
        {"taps": [tap()]},
        "application/json",
        headers={"Accept-Encoding": "gzip"},
    )
    assert response.status_code == 200
    assert len(response.content) < 2000


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        '{"taps": 1}',
        "[" * 5000,
        *(
            json.dumps({"taps": [tap(card="caipora"), bad]})
            for bad in (
                None,
                tap(change=True),
                tap(change=10**30),
                tap(number=0),
                tap(stream="\0" * 9),
                tap(card="nobody\ud800"),
            )
        ),
    ],
    ids=lambda body: body[-40:],
)
def test_malformed_taps_are_refused_whole(client, body):
    deck = make_deck(client, {})
    assert client.post(f"/decks/{deck.pk}/taps/", body, "application/json").status_code == 400
    assert Deck.objects.get(pk=deck.pk).cards == {}


def test_a_plain_button_returns_to_the_same_search_and_card(client):
    deck = make_deck(client, {})
    response = client.post(f"/decks/{deck.pk}/build/?q=boit", {"card": "boitata:1"})
    assert response.url == f"/decks/{deck.pk}/build/?q=boit#card-boitata"
    assert 'value="boitata:2"' in client.get(f"/decks/{deck.pk}/build/?q=3+boit").text


@pytest.mark.parametrize(
    ("typed", "copies", "change"),
    [("3 boit", 3, None), ("0x boit", 0, None), ("-1 BOITATÁ", None, -1), ("boit", None, None)],
)
def test_the_box_reads_a_count_before_a_search(client, typed, copies, change):
    found = client.get("/decks/find-cards/", {"q": typed}).json()
    assert (found["cards"][0], found["copies"], found["change"]) == ("boitata", copies, change)


def test_the_box_takes_the_query_language_with_a_quick_filter_and_names_a_fault(client):
    found = client.get("/decks/find-cards/", {"q": "is:master", "only": "fire"}).json()
    assert found["cards"] == ["mestre-carneiro"]
    assert "lava" in client.get("/decks/find-cards/", {"q": "element:lava"}).json()["error"]


def test_every_quick_filter_finds_some_cards_but_not_all(client):
    (everything, *_), *filters = client.get(f"/decks/{make_deck(client).pk}/build/").context[
        "filters"
    ]
    total = len(client.get("/decks/find-cards/", {"only": everything}).json()["cards"])
    for value, *_ in filters:
        assert 0 < len(client.get("/decks/find-cards/", {"only": value}).json()["cards"]) < total


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_the_second_of_two_edits_to_the_notes_keeps_its_text_and_may_overrule(client, headers):
    deck = make_deck(client, notes="old")
    path = f"/decks/{deck.pk}/words/"
    client.post(path, {"notes": "first\r\ntab", "shown": "old"})
    lost = client.post(path, {"notes": "second tab", "shown": "old"}, headers=headers)
    assert lost.status_code == 409
    assert "first\ntab" in lost.text
    assert headers or "second tab</textarea>" in lost.text
    assert Deck.objects.get(pk=deck.pk).notes == "first\ntab"

    client.post(path, {"notes": "second tab", "theirs": "first\r\ntab", "overrule": "yes"})
    assert [entry.notes for entry in deck.history.all()[:2]] == ["second tab", "first\ntab"]


def test_taps_and_a_new_name_do_not_stand_in_the_way_of_the_notes(client):
    deck = make_deck(client, {})
    send(client, deck, tap())
    client.post(f"/decks/{deck.pk}/words/", {"name": " Boi  \0Bumbá ", "shown": deck.name})
    client.post(f"/decks/{deck.pk}/words/", {"notes": "Plan", "shown": ""})
    deck.refresh_from_db()
    assert (deck.cards, deck.name, deck.notes) == ({"boitata": 1}, "Boi Bumbá", "Plan")


def test_a_name_can_be_changed_again_after_one_that_was_tidied(client):
    deck = make_deck(client)
    client.post(f"/decks/{deck.pk}/words/", {"name": "Boi  Bumbá", "shown": deck.name})
    client.post(f"/decks/{deck.pk}/words/", {"name": "Boi", "shown": "Boi  Bumbá"})
    assert Deck.objects.get(pk=deck.pk).name == "Boi"


def test_notes_past_the_limit_are_refused_and_kept_on_the_page(client):
    deck = make_deck(client)
    path = f"/decks/{deck.pk}/words/"
    refused = client.post(path, {"notes": "n" * 10_001, "shown": ""})
    assert refused.status_code == 422
    assert "at most 10000 characters" in refused.text
    assert "n" * 10_001 in refused.text
    assert client.post(path, {"notes": "n" * 10_000, "shown": ""}).status_code == 302
