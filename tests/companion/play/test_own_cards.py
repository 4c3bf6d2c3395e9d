"""A table plays by the values that its host had at the start."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.catalogue import current_catalogue
from companion.play import searches
from companion.play.replay_file import read_replay
from companion.play.stored import StoredGame
from decks.starter import starter_deck
from tests.companion.play.tapping import (
    invitation,
    let_bots_move,
    page_of,
    start,
    table_at,
    tap,
    with_a_guest,
)
from tests.support.own_cards import enter_values


@pytest.fixture
def host(client):
    enter_values(client, "boitata", strength=17)
    return client


def strength_at(table):
    stored = StoredGame(table)
    dealt = {face.card.strength for face in stored.game.faces if face.slug == "boitata"}
    assert dealt == {stored.catalogue["boitata"].strength}
    return dealt.pop()


def test_the_pin_holds_for_bots_and_replays_and_a_rematch_takes_later_corrections(
    host, stranger, monkeypatch
):
    table, seen, choose = start(host, "poranduba"), set(), searches.choose
    enter_values(host, "boitata", strength=18)

    def noting(*given):
        seen.add(given[-1]["boitata"].strength)
        return choose(*given)

    monkeypatch.setattr(searches, "choose", noting)
    tap(host, table, type="hand_to_bot")
    let_bots_move(table)
    assert (strength_at(table), seen) == (17, {17})
    file = stranger.get(f"/tables/{table.pk}/replay.json").content
    assert read_replay(file).catalogue["boitata"].strength == 17
    opened = stranger.post("/play/replay/", {"file": SimpleUploadedFile("game.json", file)})
    assert strength_at(table_at(opened)) == 17
    assert strength_at(table_at(host.post(f"/tables/{table.pk}/rematch/"))) == 18


def test_a_guest_is_shown_what_differs_and_their_rematch_keeps_the_hosts_cards(host, stranger):
    enter_values(stranger, "boitata", strength=2)
    table = start(host, "poranduba", who1="invite")
    assert "1 card has other values" in stranger.get(invitation(host, table)).text
    differing = page_of(stranger, table, "cards/")
    assert "Here</span><b>17</b>" in differing
    assert "Yours</span><span>2</span>" in differing
    assert "the same as yours" in page_of(host, table, "cards/")
    table = with_a_guest(host, stranger, "poranduba")
    tap(stranger, table, type="concede")
    assert strength_at(table_at(stranger.post(f"/tables/{table.pk}/rematch/"))) == 17


def test_the_daily_deal_is_the_same_whatever_the_players_values(host, stranger):
    mine, theirs = (table_at(browser.post("/play/daily/")) for browser in (host, stranger))
    assert mine.state["game"] == theirs.state["game"]
    assert strength_at(mine) == current_catalogue()["boitata"].strength


def test_a_deck_that_fails_only_on_our_guesses_is_played_and_marked(open_game):
    catalogue, deck = current_catalogue(), starter_deck()
    normal = next(slug for slug in deck if catalogue[slug].is_normal and not catalogue[slug].master)
    other = next(slug for slug in deck if catalogue[slug].is_normal and slug != normal)
    del deck[normal], deck[other]
    deck["parteira"] = 3
    table = open_game("poranduba", decks=[starter_deck(), deck])
    assert table.row.state["doubtful"] == [1]
