"""Stored games must replay for ever. If a rules change breaks one, raise `rules_version`."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from cards.records import catalogue_from_record
from companion.games import new_game

LINES = (Path(__file__).parent / "transcripts.jsonl").read_text(encoding="utf-8").splitlines()


def replay(stored):
    catalogue = stored["catalogue"] and catalogue_from_record(stored["catalogue"])
    game = new_game("poranduba", catalogue=catalogue, **stored["options"])
    events = list(game.events)
    for action in stored["actions"].split():
        events += game.apply(action)
    digest = sha256(json.dumps(events, sort_keys=True).encode()).hexdigest()
    return {"turns": game.turn, "result": game.result.to_record(), "events_sha256": digest}


@pytest.mark.parametrize("stored", [*map(json.loads, LINES)], ids=lambda stored: stored["name"])
def test_a_stored_game_replays_exactly(stored):
    assert replay(stored) == stored["end"]
