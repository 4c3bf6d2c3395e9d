"""A refusal says what the limit is."""

import io
import json

import pytest

from cards.phrases import RefusalError
from companion.games import new_game
from companion.play import replay_file


def test_the_limits_on_a_request(client, api):
    json_body = json.dumps({"text": "a" * 2 * 1024 * 1024})
    answer = api.post("/api/v1/decks/validate/", json_body, content_type="application/json")
    assert "at most 2 MB" in answer.json()["message"]
    assert "at most 2.5 MB of text" in client.post("/scan/", {"text": "a" * 2_700_000}).text
    assert "at most 2500 fields" in client.get("/cards/?" + "a&" * 2501).text
    files = {"image": [io.BytesIO(b"a") for _ in range(101)]}
    assert "at most 100 files" in client.post("/scan/", files).text
    assert "at most 100 files" in api.post("/api/v1/scan/", files, format="multipart").text


def test_the_limit_on_a_deck_code(client, api):
    code = "PD1" + "A" * 8000
    assert "at most 8000 characters" in client.get(f"/decks/code/{code}/", follow=True).text
    assert "at most 8000 characters" in api.post("/api/v1/decks/validate/", {"text": code}).text


def test_the_limit_on_a_replays_moves():
    record = {
        "format": replay_file.FORMAT,
        "game": "pindua",
        "rules_version": new_game("pindua").rules_version,
        "options": {},
        "seed": "1",
        "players": [{"name": "Ana", "bot": None}] * 2,
        "moves": [{}] * 10_001,
    }
    with pytest.raises(RefusalError, match="at most 10000 moves"):
        replay_file.read_replay(json.dumps(record).encode())
