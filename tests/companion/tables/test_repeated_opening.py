"""A table that is asked for again, because the first answer was lost."""

from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from cards.web.request_ids import id_for
from companion.tables.models import Table

REQUEST_ID = "a-secret-made-by-the-phone"
TRACKER = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"], "request_id": REQUEST_ID}


def ask(client, **sent):
    return client.post("/api/v1/tables/", {**TRACKER, **sent}, "application/json")


def age_of(table):
    return (timezone.now() - table.created_at).total_seconds()


def test_the_same_request_gives_the_same_table_with_its_real_start(client):
    first, again = (ask(client, seconds_ago=3600).json() for _ in range(2))
    assert first == again
    assert first["id"] == id_for(REQUEST_ID)
    assert age_of(Table.objects.get()) == pytest.approx(3600, abs=60)
    assert ask(client, request_id="short").json()["code"] == "invalid_request_id"


def test_a_repeat_never_gives_away_a_guest_s_seat(client, stranger):
    sent = {"kind": "play", "players": ["Ana", {"name": "Bia", "invite": True}]}
    first = ask(client, **sent).json()
    stranger.post(urlsplit(first["invites"][1]).path)
    assert not Table.objects.get().seats.filter(invited=True).exists()
    assert ask(client, **sent).json()["seat_keys"] == [first["seat_keys"][0], None]
    assert first["seat_keys"][0]


def test_phones_that_each_began_the_rematch_get_the_same_one(client):
    table_id = ask(client, seconds_ago=3600).json()["id"]
    client.get(ask(client).json()["host_url"])
    answers = [
        client.post(f"/tables/{table_id}/rematch/", {"seconds_ago": ago}, "application/json").json()
        for ago in (600, 5)
    ]
    assert answers[0] == answers[1]
    assert age_of(Table.objects.get(pk=answers[0]["id"])) == pytest.approx(600, abs=60)
