import json

import pytest
from django.http import QueryDict

from companion.tables.models import Table
from companion.tables.tap_forms import read_posted_tap

SCORE = {"type": "score", "player": 0, "suns": 4}


@pytest.fixture
def table(pindua, client):
    pindua.host_in(client)
    return pindua


def send_batch(browser, table, *taps):
    batch = [{"event_id": event_id, **tap} for event_id, tap in taps]
    return browser.post(f"{table.page}taps/", {"taps": batch}, "application/json")


@pytest.mark.parametrize("game", ["poranduba", "pindua", "pinpon"])
def test_a_game_starts_with_nothing_typed(client, game):
    assert f"/track/{game}/" in client.get("/track/").text
    assert client.get(f"/track/{game}/").status_code == 200
    page = client.post(f"/track/{game}/", follow=True)
    assert page.context["can_tap"]
    assert page.context["state"]["players"][0] == "Player 1"
    assert page.context["table"].get_absolute_url() in client.get("/track/").text


def test_the_last_names_are_offered_again_to_the_same_browser(client, stranger):
    client.post("/track/pindua/", {"name": ["Ana", "", "Caio", "Duda"]})
    rows = client.get("/track/pindua/").context["form"].rows
    assert [row.name for row in rows] == ["Ana", "Caio", "Duda", "", "", ""]
    assert "Caio" not in stranger.get("/track/pindua/").text


def test_a_mode_fixes_the_number_of_players_and_is_offered_again(client):
    client.post("/track/poranduba/", {"mode": "teams", "name": ["Ana"], "deck": ["Fogo"]})
    seats = Table.objects.get().seats.values_list("name", "deck_name")
    assert list(seats) == [("Ana", "Fogo"), *((f"Player {n}", "") for n in (2, 3, 4))]
    form = client.get("/track/poranduba/").context["form"]
    assert form.options["mode"].value() == "teams"
    assert form.seats_by_choice == {"mode": {"solo": 1, "standard": 2, "teams": 4}}


def test_a_refused_start_keeps_what_was_typed(client):
    response = client.post("/track/pindua/", {"name": ["Ana", "b" * 41]})
    assert response.status_code == 422
    assert "at most 40 characters" in response.text
    assert 'value="Ana"' in response.text


def test_a_plain_form_sent_twice_counts_once_but_its_other_buttons_still_count(client, table):
    for tap in (SCORE, SCORE, {**SCORE, "player": 1}):
        response = client.post(f"{table.page}taps/?large", {"form_id": "f", "tap": json.dumps(tap)})
        assert response.url == f"{table.page}?large="
    assert table.look()["state"]["scores"] == [2, 2]


@pytest.mark.parametrize(
    "tap", ["[", "7", '{"type": "undo"}', r'{"type":"undo","target":"\u0000"}']
)
def test_a_plain_form_s_refusal_is_shown_on_the_page(client, table, tap):
    page = client.post(f"{table.page}taps/", {"tap": tap}, follow=True)
    assert [message.level_tag for message in page.context["messages"]] == ["error"]


def test_a_form_s_suffixes_give_its_fields_their_types():
    posted = 'tap={"type":"x"}&name=12&n:int=12&none:int=&on:bool=on&ids:int:list=1&ids:int:list=2'
    tap = read_posted_tap(QueryDict(posted))
    del tap["event_id"]
    assert tap == {"type": "x", "name": "12", "n": 12, "on": True, "ids": [1, 2]}


def test_a_batch_goes_in_order_and_explains_what_no_longer_applied(client, table):
    taps = [("a", SCORE), ("b", {"type": "finish"}), ("c", SCORE), ("d", {"type": "reopen"})]
    answer = send_batch(client, table, *taps).json()
    assert (answer["version"], answer["state"]["scores"]) == (3, [2, 0])
    assert answer["refused"] == {"c": "The game had already ended. Reopen it to go on."}
    again = send_batch(client, table, *taps, ("e", {**SCORE, "player": 1})).json()
    assert (again["state"]["scores"], list(again["refused"])) == ([2, 2], ["c"])


def test_an_oversized_batch_is_refused_whole(client, table):
    assert send_batch(client, table, *((str(n), SCORE) for n in range(51))).status_code == 400
    assert table.look()["version"] == 0


def test_polling_an_unchanged_table_is_one_query(client, table, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get(f"{table.page}live/?since=0").status_code == 204
    table.send("score", event_id="new", player=0, suns=3)
    assert [event["id"] for event in client.get(f"{table.page}live/?since=0").json()["events"]] == [
        "new"
    ]


def test_a_name_stays_text_on_every_page(client, table):
    table.send("rename", player=0, name='"><img src=x></script>')
    table.send("score", player=0, suns=3)
    table.send("finish")
    for path in (table.page, f"{table.page}log/", "/track/past/", "/track/pindua/"):
        text = client.get(path).text
        assert "&lt;img src=x" in text
        assert "<img src=x" not in text


def test_a_tap_is_answered_with_its_event_alone_however_full_the_table(client, open_tracker):
    table = open_tracker("poranduba", ["Ana", "Bia", "Caio", "Davi"])
    table.host_in(client)
    for player in range(4):
        table.send("add_cards", player=player, slugs=["boitata"] * 10)
    taps = {"taps": [{"event_id": "mine", "type": "end_turn"}]}
    answer = client.post(f"{table.page}taps/?since=4", taps, "application/json")
    assert [event["id"] for event in answer.json()["events"]] == ["mine"]
    assert len(answer.content) < 1500
    for since in ("6", "-1", "x", "9" * 5000):
        assert "snapshot" in client.get(f"{table.page}live/", {"since": since}).json()
