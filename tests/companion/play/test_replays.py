import json
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from cards.phrases import RefusalError
from companion.play import daily
from companion.play.replay_file import read_replay
from companion.play.stored import StoredGame
from companion.tables.models import Table


@pytest.fixture
def finished(open_game, seeded):
    """A game with every kind of move in its log."""

    def play(game):
        seeded(3)
        table = open_game(game, ["Ana", {"bot": "steady"}], first_seat=0)
        table.send(0, "always_ask", on=True)
        table.act()
        table.send(0, "hand_to_bot")
        table.send(0, "take_back")
        table.send(0, "hand_to_bot")
        table.let_bots_move()
        assert table.row.finished
        return table

    return play


def upload(browser, content):
    return browser.post("/play/replay/", {"file": SimpleUploadedFile("game.json", content)})


@pytest.mark.parametrize("game", ["poranduba", "pindua", "pinpon"])
def test_the_downloaded_file_replays_exactly(finished, client, stranger, game):
    table = finished(game)
    client.post(f"{table.page}rematch/", headers=table.headers(0))
    file = client.get(f"{table.page}replay.json").content
    assert read_replay(file).ending.to_record() == table.game.to_record()

    opened = upload(stranger, file).url
    assert stranger.get(opened.replace("replay/", "replay.json")).content == file
    assert stranger.get(opened.removesuffix("replay/")).url == opened
    steps = [client.get(f"{path}step/?step=5").json() for path in (opened, f"{table.page}replay/")]
    assert steps[0]["side"] == steps[1]["side"]
    assert steps[0]["last"] == steps[1]["last"] > 5


def test_a_replay_goes_from_the_deal_to_the_ending_and_shows_no_decline(finished, client):
    table = finished("poranduba")
    moves = [move for _, move in StoredGame(table.row).moves()]
    assert any(move.data.get("action") == "decline" for move in moves)
    first, last = (client.get(f"{table.page}replay/step/?step={n}").json() for n in (0, 9999))
    assert last["step"] == last["last"] < len(moves)
    assert [step["frames"][0]["finished"] for step in (first, last)] == [False, True]
    assert client.get(f"{table.page}replay/?step=-1&seat=99").status_code == 200


def test_a_file_brings_its_own_cards(finished, client):
    record = client.get(f"{finished('poranduba').page}replay.json").json()
    record["catalogue"]["cards"][0]["name"] = "Outro nome"
    opened = upload(client, json.dumps(record).encode()).url
    catalogue = StoredGame(Table.objects.get(pk=opened.split("/")[2])).catalogue
    assert next(iter(catalogue.values())).name == "Outro nome"
    assert client.get(opened).status_code == 200


def test_a_file_with_any_part_spoilt_is_refused(finished, client):
    record = client.get(f"{finished('pinpon').page}replay.json").json()
    spoilt = [
        {**record, part: value}
        for part in record
        for value in (None, 7.5, "x", [], [None], [{}], {"seed": 1})
    ]
    spoilt += [{**record, "moves": record["moves"][:-1]}, {**record, "seed": "4"}, [], "x"]
    for each in spoilt:
        with pytest.raises(RefusalError):
            read_replay(json.dumps(each).encode())
    for content in (b"", b"\xff\x00\x01", b"[" * 100_000):
        response = upload(client, content)
        assert response.status_code == 400
        assert "not a replay file" in response.text
    assert client.post("/play/replay/").status_code == 400


def test_a_daily_deals_file_opens_once_its_day_is_over(open_game, client, monkeypatch):
    table = open_game("poranduba", ["Ana"], daily=True)
    table.send(0, "concede")
    file = client.get(f"{table.page}replay.json", headers=table.headers(0)).content
    assert upload(client, file).status_code == 403
    tomorrow = timezone.localdate() + timedelta(days=1)
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    opened = upload(client, file).url
    assert client.get(opened.replace("replay/", "replay.json")).content == file
