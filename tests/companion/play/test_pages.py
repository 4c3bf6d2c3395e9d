import html
import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from companion.play import daily
from companion.play.stored import StoredGame
from companion.screens.poranduba.daily import result_to_share
from companion.tables.models import Table
from decks.models import Visibility
from decks.services.gallery import site_decks
from tests.companion.play.tapping import start, tap
from tests.support.saved_decks import make_deck


def test_one_tap_starts_standard_against_the_computer_and_lists_it(client, stranger):
    table = start(client, "poranduba")
    assert [seat.bot for seat in table.seats.all()] == ["", "steady"]
    assert table.options["mode"] == "standard"
    assert table.get_absolute_url() in client.get("/play/").text
    assert table.get_absolute_url() not in stranger.get("/play/").text


def test_the_form_seats_people_guests_and_bots_with_their_own_or_a_shared_box(client):
    deck = site_decks()[0]
    seats = {"name0": " Ana ", "who1": "invite", "who2": "strong", "who3": "here"}
    table = start(client, "poranduba", players="4", deck0=deck.pk, deck2="@0", deck3="@1", **seats)
    game = StoredGame(table).game
    assert [seat["box"] for seat in game.view(None)["seats"]] == [0, 1, 0, 1]
    assert table.options["decks"][0] == deck.cards
    assert [(seat.name, seat.bot, seat.invited, seat.deck_name) for seat in table.seats.all()] == [
        ("Ana", "", False, deck.name),
        ("", "", True, ""),
        ("", "strong", False, deck.name),
        ("", "", False, ""),
    ]


def test_a_deck_page_plays_its_deck(client):
    deck = site_decks()[0]
    page = client.get(deck.get_absolute_url()).text
    assert "Play this deck" in page
    assert f'name="deck0" value="{deck.pk}"' in page
    assert f'value="{deck.pk}" selected' in client.get(f"/play/new/poranduba/?deck0={deck.pk}").text


def test_an_illegal_deck_gets_its_verdict_and_the_form_keeps_what_was_typed(client):
    deck = make_deck(client, cards={"boitata": 4})
    response = client.post("/play/new/poranduba/", {"deck0": deck.pk, "name0": "Ana"})
    assert response.status_code == 422
    assert "Deck 1 is not legal" in response.text
    assert "Boitatá" in response.text
    assert 'value="Ana"' in response.text


def test_a_strangers_private_deck_is_neither_played_nor_named(client, stranger):
    deck = make_deck(client, name="Segredo", visibility=Visibility.PRIVATE)
    response = stranger.post("/play/new/poranduba/", {"deck0": deck.pk})
    assert response.status_code == 422
    assert "Segredo" not in response.text


@pytest.mark.parametrize(
    "fields",
    [{"players": "3"}, {"who0": "cat"}, {"name0": "a\0"}, {"deck1": "@1"}, {"deck0": "\0"}],
    ids=str,
)
def test_a_bad_start_form_is_refused(client, fields):
    assert client.post("/play/new/poranduba/", fields).status_code == 422
    assert not Table.objects.exists()


def test_the_lesson_is_guided_and_its_rematch_is_not(client):
    lesson = Table.objects.get(pk=client.post("/play/learn/").url.split("/")[2])
    assert (lesson.state["guided"], StoredGame(lesson).game.to_act) == (True, 0)
    tap(client, lesson, type="concede")
    rematch = Table.objects.get(pk=client.post(f"/tables/{lesson.pk}/rematch/").url.split("/")[2])
    assert not rematch.state["guided"]
    assert StoredGame(rematch).setup.seed != StoredGame(lesson).setup.seed
    assert client.get(f"/tables/{rematch.pk}/live/").json()["canAct"]


def test_a_link_preview_cannot_spend_an_invitation_and_a_guest_can_once(client, stranger, owner):
    table = start(client, "pindua", who1="invite")
    link = re.search(
        r'id="invitation-link-1"[^>]*value="([^"]+)', client.get(table.get_absolute_url()).text
    )
    path = urlsplit(link[1]).path
    assert path not in owner.get(table.get_absolute_url()).text
    assert owner.get(path).status_code == owner.head(path).status_code == 200

    assert stranger.post(path, {"name": "B" * 41}).status_code == 400
    assert stranger.post(path, {"name": "Bia"}).url == table.get_absolute_url()
    assert stranger.post(path).url == stranger.get(path).url == table.get_absolute_url()
    assert stranger.get(f"/tables/{table.pk}/live/").json()["seat"] == 1
    assert table.get_absolute_url() in stranger.get("/play/").text
    assert owner.post(path).status_code == client.post(path).status_code == 409
    assert "Bia sat down at the table." in client.get(table.get_absolute_url()).text


def test_the_host_gives_an_unanswered_invitation_to_a_bot(client):
    table = start(client, "pindua", who1="invite")
    assert tap(client, table, type="hand_to_bot", seat=1)["refused"] == {}
    assert list(table.seats.values_list("bot", "invited"))[1] == ("steady", False)


def test_a_game_is_played_by_plain_forms_and_a_form_sent_twice_moves_once(client):
    table = start(client, "pindua", who1="here", name0="<b>Ana</b>")
    page = client.get(f"{table.get_absolute_url()}?seat=0&hint=0").text
    assert "<b>Ana" not in page
    assert "Do that" in page
    form = re.search(r'<form id="move-form".*?</form>', page, re.S)[0]
    fields = {
        name: html.unescape(value)
        for name, value in re.findall(r'name="(\w+)" value="([^"]*)', form)
    }
    action = html.unescape(re.search(r'action="([^"]+)', form)[1])
    for _ in range(2):
        after = client.post(action, {**fields, "action": "flip-all"}, follow=True).text
    assert Table.objects.get().version == 1
    assert "Pass the phone to Player 2" in after


def daily_table(browser):
    return Table.objects.get(pk=browser.post("/play/daily/").url.split("/")[2])


def test_the_daily_deal_is_the_same_for_everyone_once_a_day(client, stranger, monkeypatch):
    mine, theirs = daily_table(client), daily_table(stranger)
    assert mine != theirs
    assert mine.state["game"] == theirs.state["game"]
    assert daily_table(client) == mine
    tomorrow = timezone.localdate() + timedelta(days=1)
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    assert daily_table(client).state["game"] != mine.state["game"]


def test_a_finished_daily_deal_has_a_result_to_share_and_keeps_its_seed(client, stranger):
    table = daily_table(client)
    assert tap(client, table, type="hand_to_bot")["refused"]
    ending = tap(client, table, type="concede")["frames"][-1]["html"]
    assert re.search(r'☆☆☆ 0 Challenges won" data-link="http://\S+/play/daily/', ending)
    assert stranger.get(f"/tables/{table.pk}/replay/").status_code == 403
    file = client.get(f"/tables/{table.pk}/replay.json")
    assert str(StoredGame(table).setup.seed) not in file.text
    assert file.json()["daily"] == timezone.localdate().isoformat()


def test_a_won_daily_deal_shows_its_stars():
    view = {"solo_score": 2, "turn": 5, "seats": [{"won": 3}]}
    expected = "Poranduba of the day, 06/24/2027: ★★☆ Won on turn 5"
    assert result_to_share("2027-06-24", view) == expected


def test_pin_pons_die_is_set_on_the_start_form(client):
    assert client.get("/play/new/pinpon/").text.count('<select name="die"') == 6
    die = ["red", "red", "blue", "yellow", "bell", "bell"]
    refused = client.post("/play/new/pinpon/", {"die": [*die[:5], "dragon"]})
    assert (refused.status_code, refused.text.count('value="red" selected')) == (422, 2)
    client.post("/play/new/pinpon/", {"die": die})
    assert list(StoredGame(Table.objects.get()).game.faces) == die
