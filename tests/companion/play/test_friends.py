"""Invitations, stand-ins, leaving, and moving a seat."""

from datetime import timedelta

import pytest

from cards.catalogue import current_catalogue
from companion.play import deciding
from companion.play.replay_file import read_replay
from companion.play.stored import StoredGame
from companion.tables.models import Table
from decks.formats.deck_code import encode
from decks.services.gallery import site_decks
from tests.companion.play.tapping import (
    invitation,
    let_bots_move,
    link_in,
    page_of,
    start,
    table_at,
    tap,
    with_a_guest,
)
from tests.support.saved_decks import make_deck


def cards_of(table, seat):
    game = StoredGame(table).game
    return {game.faces[card].slug for card in game.hands[seat] + game.decks[game.box_of[seat]]}


def poranduba_cards(deck):
    return {slug for slug in deck if not current_catalogue()[slug].challenge}


@pytest.mark.parametrize("way", ["own", "site", "code"])
def test_a_guest_brings_a_deck_and_keeps_it_for_the_rematch(client, stranger, way):
    deck = site_decks()[1]
    own = make_deck(stranger, name="Da Bia", cards=deck.cards)
    table = start(client, "poranduba", who1="invite", deck1=site_decks()[0].pk)
    path = invitation(client, table)
    assert "Da Bia" in stranger.get(path).text
    choice = {
        "own": {"deck": own.pk},
        "site": {"deck": deck.pk},
        "code": {"code": encode(deck.cards)},
    }
    table = table_at(stranger.post(path, choice[way]))
    assert cards_of(table, 1) == poranduba_cards(deck.cards) != cards_of(table, 0)
    tap(client, table, type="concede")
    assert read_replay(client.get(f"/tables/{table.pk}/replay.json").content).ending.result
    rematch = table_at(stranger.post(f"/tables/{table.pk}/rematch/"))
    assert cards_of(rematch, 1) == cards_of(table, 1)


def test_a_bad_deck_spends_no_invitation_and_keeps_what_was_typed(client, stranger):
    table = start(client, "poranduba", who1="invite")
    path = invitation(client, table)
    for code, reason in [("nonsense", "not a deck code"), (encode({"boitata": 4}), "not legal")]:
        refused = stranger.post(path, {"name": "Bia", "code": code})
        assert refused.status_code == 400
        assert all(text in refused.text for text in (reason, 'value="Bia"', f'value="{code}"'))
    assert stranger.post(path).status_code == 302


def test_nobody_moves_until_all_are_ready(client, stranger):
    seats = {"who0": "steady", "who1": "here", "who2": "invite", "who3": "invite"}
    table = start(client, "poranduba", players="4", **seats)
    assert table.due_at is None
    refused = tap(client, table, type="action", action="end", version=0)["refused"]
    assert "begins when everyone" in str(refused)
    tap(client, table, type="hand_to_bot", seat=3)
    assert "Invite your friends" in page_of(client, table)
    stranger.post(invitation(client, table, 2), {"deck": site_decks()[0].pk})
    assert 'id="hand"' in page_of(stranger, table)
    table.refresh_from_db()
    let_bots_move(table)
    stored = StoredGame(table)
    assert stored.game.bots == {0, 3}
    assert [game for _, game, _ in stored.positions()][-1].to_record() == stored.game.to_record()


def test_a_stand_in_is_marked_and_the_rematch_waits_for_the_friend(client, stranger, monkeypatch):
    monkeypatch.setattr(deciding, "ABSENT_AFTER", timedelta(0))
    table = with_a_guest(client, stranger)
    tap(client, table, type="action", action="flip-all", version=1)
    tap(client, table, type="hand_to_bot", seat=1)
    let_bots_move(table)
    page = page_of(client, table)
    assert "Ana asked the computer to play for Bia." in page
    assert "Bot for Bia flipped" in page or "Bot for Bia swapped" in page
    assert "<li>Bia sat down at the table." in page
    tap(client, table, type="concede")
    assert "Bot for Bia wins!" in client.get("/track/past/").text
    assert "Bot for Bia" not in page_of(client, table, "replay/?step=1")
    assert "Bot for Bia" in page_of(client, table, "replay/?step=4")
    file = client.get(f"/tables/{table.pk}/replay.json").content
    assert {"seat": 1, "bot": "steady", "asked_by": 0} in [m.data for m in read_replay(file).moves]

    rematch = table_at(client.post(f"/tables/{table.pk}/rematch/"))
    tap(client, rematch, type="action", action="flip-all", version=0)
    assert (rematch.due_at, StoredGame(rematch).bots) == (None, ["", ""])
    assert stranger.get(f"/tables/{rematch.pk}/live/").json()["canAct"]


def test_a_friend_who_never_came_is_invited_to_the_rematch(client, stranger):
    table = start(client, "pindua", who1="invite", name1="Bia")
    path = invitation(client, table)
    tap(client, table, type="hand_to_bot", seat=1)
    assert "Bot for Bia" in page_of(client, table)
    assert "given to the computer" in stranger.get(path).text
    rematch = table_at(client.post(f"/tables/{table.pk}/rematch/"))
    assert stranger.post(invitation(client, rematch)).url == rematch.get_absolute_url()


@pytest.mark.parametrize("concedes", [False, True])
def test_leaving_hands_the_seat_over_or_concedes_and_everyone_is_told(client, stranger, concedes):
    table = with_a_guest(client, stranger)
    key_link = link_in(page_of(stranger, table), "seat-link")
    assert "invite you again" not in page_of(stranger, table, "remove/")
    stranger.post(f"/tables/{table.pk}/remove/", {"concede": "1"} if concedes else {})
    table.refresh_from_db()
    assert (table.winners, StoredGame(table).bots[1]) == (([0], "") if concedes else ([], "steady"))
    assert "Bia left the game." in page_of(client, table)
    assert table.pk not in stranger.get("/play/").text
    assert stranger.post(key_link).status_code == 403
    assert "Invite Bia" in client.post(f"/tables/{table.pk}/rematch/", follow=True).text


def test_erasing_ones_data_leaves_nobody_waiting(client, stranger):
    table = with_a_guest(client, stranger)
    stranger.post("/accounts/erase/", {"sure": "on"})
    table.refresh_from_db()
    assert StoredGame(table).bots == ["", "steady"]
    assert "Bia" not in page_of(client, table)


def test_a_moved_seat_is_told_on_the_old_phone_and_a_used_invitation_says_how(
    client, stranger, owner
):
    table = start(client, "pindua", name0="Ana", who1="invite")
    path = invitation(client, table)
    stranger.post(path)
    assert "Go on from another device" in owner.get(path).text

    owner.post(link_in(page_of(client, table), "seat-link"))
    news = client.get(f"/tables/{table.pk}/live/?since=1&from=1&seat=0").json()
    assert (news["seat"], news["canAct"]) == (None, False)
    assert "The seat of Ana moved to another device." in news["frames"][-1]["html"]
    assert "moved to another device" not in page_of(stranger, table)
    assert tap(owner, table, type="action", action="flip-all", version=1)["refused"] == {}


def test_the_home_page_lists_games_with_your_turn_first(client, stranger):
    mine = with_a_guest(client, stranger)
    theirs = with_a_guest(client, stranger)
    tap(client, theirs, type="action", action="flip-all", version=1)
    for browser, first, second in [(client, mine, theirs), (stranger, theirs, mine)]:
        for path in ("/", "/play/", "/in-progress/"):
            page = browser.get(path).text
            assert page.index(first.pk) < page.index("data-your-turn") < page.index(second.pk)
            assert 'data-turns="1"' in page


def test_a_name_is_given_once_for_earlier_and_later_games(client):
    table = start(client, "pindua")
    tap(client, table, type="concede")
    assert "Player 1" not in client.get("/track/past/").text
    assert (
        "at most 40"
        in client.post(f"/tables/{table.pk}/name/", {"name": "A" * 41}, follow=True).text
    )
    client.post(f"/tables/{table.pk}/name/", {"name": "Ana"})
    start(client, "poranduba")
    client.post("/play/daily/")
    assert {each.seats.first().name for each in Table.objects.all()} == {"Ana"}
