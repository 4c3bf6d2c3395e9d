"""What has happened at a table, in sentences, for one viewer."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from django.utils.translation import get_language

from cards.web import json_codec
from companion.play import moves, narration
from companion.play.screen import Scene, Screen

LOG_LINES = 60
_MAX_KEPT_FOR_A_VIEWER = 200


def log_lines(table_id: str, screen: Screen, scene: Scene) -> list[str]:
    """Newest first. Going back in time, each seat is named for whoever played it then."""
    then, lines = replace(scene, events=()), []
    kept = _kept_for(table_id, then)
    for event in reversed(scene.history):
        key = json_codec.encode(event)
        if (line := kept.get(key)) is None:
            narrated = narration.narrate(screen, then, event)
            line = kept[key] = narrated.text if narrated else ""
        if line:
            lines.append(line)
        if len(lines) == LOG_LINES:
            break
        if event["type"] in (moves.HAND_TO_BOT, moves.TAKE_BACK):
            players, seat = list(then.players), event["seat"]
            was_away = event["type"] == moves.TAKE_BACK
            players[seat] = replace(players[seat], has_stand_in=was_away)
            then = replace(then, players=players)
            kept = _kept_for(table_id, then)
    return lines


def _kept_for(table_id: str, scene: Scene) -> dict[bytes, str]:
    """Sentences by their event. Each move tells a few new ones, and all the others again."""
    kept = _kept(table_id, scene.seat, scene.is_replay, get_language(), *scene.players)
    if len(kept) > _MAX_KEPT_FOR_A_VIEWER:
        kept.clear()
    return kept


@lru_cache(maxsize=256)
def _kept(*viewer: Hashable) -> dict[bytes, str]:
    return {}
