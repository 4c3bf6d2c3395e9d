"""Decks at a tracked table, and a deck's record."""

import uuid

from companion.tables.models import Seat
from decks.formats.deck_code import encode
from decks.models import Deck
from tests.support.saved_decks import make_deck

CARDS = {"boitata": 2, "serpente-adormecida": 1, "tacaca": 1}


def begin(browser, **form):
    return browser.post("/track/poranduba/", {"name": ["Ana", "Bia"], **form}).url


def finish(browser, url, winner):
    taps = [{"type": "challenge_won", "player": winner}, {"type": "finish"}]
    batch = [{**tap, "event_id": uuid.uuid4().hex} for tap in taps]
    assert not browser.post(f"{url}taps/", {"taps": batch}, "application/json").json()["refused"]
    return url


def tiles(browser, url):
    return browser.get(f"{url}live/").json()["snapshot"]["decks"]


def invite(host, guest, url):
    guest.get(host.get(f"{url}share/").context["link"])


def record(browser, deck):
    page = browser.get(f"/track/decks/{deck.pk}/").context
    groups = (page["by_rival"], page["record"].by_version.values())
    return [[(each.name, each.wins, each.games) for each in group] for group in groups]


def test_a_deck_is_picked_scanned_or_only_typed(client, stranger):
    deck = make_deck(client, CARDS, name="Fogo")
    url = begin(client, deck_id=[deck.pk, ""], deck_code=["", encode({"caipora": 3})])
    assert tiles(client, url) == [sorted(CARDS), ["caipora"]]
    assert client.get(url).text.count('class="deck-tiles__card') == 3  # Lore never stays.
    assert tiles(stranger, url) == []
    invite(client, stranger, url)
    assert tiles(stranger, url)[0] == sorted(CARDS)
    assert deck.pk not in stranger.get(url).text
    assert tiles(client, begin(client, deck=["Fogo", "Da vizinha"])) == [sorted(CARDS), []]


def test_a_deck_that_cannot_be_found_leaves_its_name(client, stranger):
    private = make_deck(stranger, CARDS, "private", name="Segredo")
    players = [
        {"name": "Ana", "deck": "Um", "deck_id": private.pk},
        {"name": "Bia", "deck": "Dois", "deck_code": "nonsense"},
    ]
    sent = {"kind": "tracker", "game": "poranduba", "players": players}
    assert client.post("/api/v1/tables/", sent, "application/json").status_code == 201
    assert list(Seat.objects.values_list("deck_name", "deck", "deck_code")) == [
        ("Um", None, ""),
        ("Dois", None, ""),
    ]


def test_a_private_deck_leaks_through_no_table(client, stranger):
    deck = make_deck(client, CARDS, "private", name="Segredo")
    url = begin(client, deck=["Segredo"], deck_id=[deck.pk])
    invite(client, stranger, url)
    assert (tiles(client, url)[0], tiles(stranger, url)[0]) == (sorted(CARDS), [])
    finish(client, url, 0)
    lists = ("/track/past/", "/track/past.csv", "/track/poranduba/", "/accounts/data.json")
    for path in (url, f"{url}live/", f"/api/v1{url}", *lists):
        text = stranger.get(path).content.decode()
        assert "Segredo" not in text, path
        assert deck.pk not in text, path
    assert all("Segredo" in client.get(path).content.decode() for path in lists)


def test_a_record_goes_by_opposing_deck_and_by_version(client, stranger):
    deck = make_deck(client, CARDS, name="Fogo")
    url = finish(client, begin(client, deck=["Fogo", "Água"]), 0)
    first_version = deck.version
    Deck.objects.filter(pk=deck.pk).update(cards={"boitata": 3}, version=first_version + 1)
    finish(client, client.post(f"{url}rematch/").url, 1)
    finish(client, begin(client, deck=["Fogo", ""]), 0)
    begin(client, deck=["Fogo", "Unfinished"])
    finish(stranger, begin(stranger, deck_id=[deck.pk], deck=["", "Theirs"]), 0)
    assert record(client, deck) == [
        [("Água", 1, 2), ("Unnamed deck", 1, 1)],
        [("As it is now", 1, 2), (f"Version {first_version}", 1, 1)],
    ]
    assert "Wins and losses" in client.get(deck.get_absolute_url()).text
    assert "Wins and losses" not in stranger.get(deck.get_absolute_url()).text


def test_a_game_played_on_screen_counts_too(client):
    deck = make_deck(client, name="Fogo")
    form = {"mode": "standard", "players": 2, "who1": "here", "deck0": deck.pk}
    url = client.post("/play/new/poranduba/", form).url
    client.post(f"{url}taps/", {"tap": '{"type": "concede", "seat": 1}'})
    assert record(client, deck)[0] == [("Unnamed deck", 1, 1)]
