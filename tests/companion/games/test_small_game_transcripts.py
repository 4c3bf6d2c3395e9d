"""Stored games must replay for ever. If a rules change breaks one, raise `rules_version`."""

import json
from pathlib import Path

import pytest

from companion.games import new_game

TRANSCRIPTS = [
    json.loads(line)
    for game in ("pindua", "pinpon")
    for line in (Path(__file__).parent / game / "transcripts.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("stored", TRANSCRIPTS, ids=lambda stored: str(stored["options"]["seed"]))
def test_a_stored_game_replays_exactly(stored):
    game = new_game(stored["game"], **stored["options"])
    assert game.to_record() == stored["start"]
    for action in stored["actions"].split():
        game.apply(action)
    assert game.to_record() == stored["end"]
