"""Every route that names a deck, found from the URL resolver, walked by someone with no right."""

import re

import pytest
from django.contrib.admindocs.views import simplify_regex
from django.urls import URLResolver, get_resolver

from decks.exports.exporting import FILES
from decks.formats import deck_code
from decks.models import Deck, Visibility
from decks.services import deleting, editing
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck, publish_deck

SECRET = "Segredo do Saci"
PUBLIC_DECK = "fogo-no-mato"
NO_DECK = "a" * 16
METHODS = ("get", "post", "put", "patch", "delete")
PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")


def routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield simplify_regex(prefix + str(entry.pattern))


def deck_routes():
    named = [route for route in routes() if "deck_id>" in route]
    return sorted({route.replace("<str:file_name>", file) for route in named for file in FILES})


def address(route, deck_id, other_id=PUBLIC_DECK):
    values = {"deck_id": deck_id, "other_id": other_id}
    return PARAMETER.sub(lambda match: values.get(match[2], "1"), route)


def answer(browser, method, path):
    response = getattr(browser, method)(path)
    # The language switch repeats the address that was asked for.
    return response.status_code, re.sub(rb'\?next=[^"]*', b"", response.content)


def test_the_walk_knows_every_route_under_decks_that_takes_a_parameter():
    not_a_saved_deck = re.compile(r"/decks/(code/|gallery/with/)")
    unknown = [
        route
        for route in routes()
        if re.match(r"/(api/v1/)?decks/.*<", route)
        and "deck_id>" not in route
        and not not_a_saved_deck.search(route)
    ]
    assert not unknown
    assert len(deck_routes()) > 25


def private_deck(client):
    return make_deck(client, name=SECRET, visibility="private")


def withdrawn_snapshot(client):
    snapshot = publish_deck(client, name=SECRET)
    editing.revise(snapshot.source, version=snapshot.source.version, visibility=Visibility.PRIVATE)
    return snapshot


def deleted_deck(client):
    deck = make_deck(client, name=SECRET)
    deleting.delete(deck)
    return deck


@pytest.mark.parametrize("hide", [private_deck, withdrawn_snapshot, deleted_deck])
def test_a_hidden_deck_answers_a_stranger_as_one_that_never_was(client, stranger, hide):
    deck = hide(client)
    make_deck(stranger)
    stored = list(Deck.objects.order_by("pk").values())
    for route in deck_routes():
        statuses = set()
        for method in METHODS:
            hidden = answer(stranger, method, address(route, deck.pk))
            if hidden[0] != 405:
                assert hidden == answer(stranger, method, address(route, NO_DECK)), (method, route)
                statuses.add(hidden[0])
        assert statuses == {404}, route
    assert list(Deck.objects.order_by("pk").values()) == stored


def test_a_stranger_changes_nothing_in_an_unlisted_deck_and_never_gets_its_key(client, stranger):
    deck = make_deck(client)
    stored = Deck.objects.values().get(pk=deck.pk)
    sent = {"version": deck.version, "to": 1, "card": "boitata:1", "visibility": "private"}
    # Drawing pictures and PDFs is slow, and they can change nothing.
    for route in (route for route in deck_routes() if not route.endswith((".pdf", ".png", ".jpg"))):
        for response in (
            stranger.get(address(route, deck.pk)),
            stranger.post(address(route, deck.pk), sent | {"name": "x", "shown": deck.name}),
        ):
            assert response.status_code < 500
            assert deck.recall_key().encode() not in response.content, route
    assert Deck.objects.values().get(pk=deck.pk) == stored


def test_a_private_deck_cannot_be_the_other_side_of_a_comparison(client, stranger):
    deck = private_deck(client)
    page = f"/decks/{PUBLIC_DECK}/compare/?with=http://elsewhere/decks/{deck.pk}/"
    assert SECRET in client.get(page).text
    assert stranger.get(page).status_code == 404
    assert SECRET not in stranger.get(page).text
    assert stranger.get(f"/api/v1/decks/{PUBLIC_DECK}/compare/{deck.pk}/").status_code == 404


def test_a_fork_credits_an_unlisted_deck_without_its_link_and_a_private_one_not_at_all(
    client, stranger, api
):
    original = make_deck(client, name=SECRET, author="Iara")
    fork = Deck.objects.get(pk=stranger.post(f"/decks/{original.pk}/copy/").url.split("/")[2])
    editing.revise(fork, version=fork.version, words={"name": "Meu"})
    pages = (fork.get_absolute_url(), f"/api/v1/decks/{fork.pk}/")
    for page in pages:
        assert SECRET in api.get(page).text
        assert original.pk not in api.get(page).text
    editing.revise(original, version=original.version, visibility=Visibility.PRIVATE)
    for page in pages:
        assert SECRET not in api.get(page).text
        assert "Iara" not in api.get(page).text.replace("Promessa da Iara", "")


def test_a_snapshot_does_not_tell_strangers_the_working_decks_link(client, stranger):
    snapshot = publish_deck(client)
    assert snapshot.source_id in client.get(snapshot.get_absolute_url()).text
    for page in (snapshot.get_absolute_url(), f"/api/v1/decks/{snapshot.pk}/", "/decks/gallery/"):
        assert snapshot.source_id not in stranger.get(page).text


def test_only_a_shared_deck_has_a_link_preview_and_no_shared_cache_keeps_it(client, stranger):
    deck = make_deck(client)
    page = stranger.get(deck.get_absolute_url())
    assert deck_code.encode(starter_deck()) in page.text
    picture = stranger.get(re.search(r'og:image" content="([^"]+)', page.text)[1])
    assert picture.content.startswith(b"\xff\xd8")
    assert "private" in picture["Cache-Control"]
    assert "private" in page["Cache-Control"]
    assert "og:" not in client.get(private_deck(client).get_absolute_url()).text
