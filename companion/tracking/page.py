"""A tracker's page, and the snapshot that keeps an open one up to date."""

import time
from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from cards.phrases import RefusalError
from cards.web.keys import new_id
from cards.web.language import say
from companion.tables.access import Access
from companion.tables.models import Event
from companion.tables.outcomes import describe_ending
from companion.trackers import tools
from companion.trackers.protocol import Tap
from companion.tracking.board import Scene, board_for
from companion.tracking.stored import StoredTracker, entry_of
from companion.tracking.undoing import standing_taps, undone_taps

LOG_LINES_SHOWN = 8
# How many taps back a phone can undo or redo with no connection.
STEPS_OFFLINE = 20
TIMER_SECONDS = (30, 60, 120, 300, 600)


def render_page(request: HttpRequest, stored: StoredTracker, access: Access) -> HttpResponse:
    context, figures = _lay_out(request, stored, access)
    return render(request, "tracking/table.html", {**context, "snapshot": figures})


def snapshot(request: HttpRequest, stored: StoredTracker, access: Access) -> dict[str, Any]:
    context, figures = _lay_out(request, stored, access)
    return {**figures, "html": render_to_string("tracking/live.html", context, request)}


def log_lines(stored: StoredTracker, events: Iterable[Event]) -> list[dict[str, Any]]:
    return [{"event": event, "text": say(stored.describe(event))} for event in events]


def _lay_out(
    request: HttpRequest, stored: StoredTracker, access: Access
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The template's context, and the figures with which the browser shows waiting taps."""
    table, board, view = stored.table, board_for(stored.table.game), stored.view()
    scene = Scene(request, table, stored.setup, stored.sheet["game"], view)
    logged = table.events.filter(version__lte=table.version).defer("checkpoint")
    recent = list(logged.order_by("-version")[:STEPS_OFFLINE])
    lines = log_lines(stored, recent[:LOG_LINES_SHOWN])
    draws = _draw_outcomes(stored)
    context = {
        "table": table,
        "board": board,
        "state": view,
        "players": [
            {"index": index, "name": name, "won": index in view["winners"]}
            for index, name in enumerate(stored.setup.names)
        ],
        "access": access,
        "can_tap": access.may_act and not table.finished,
        "large": "large" in request.GET,
        "form_id": new_id(),
        "log_lines": lines,
        "last_draw": view["draw"] and draws[view["draw"]["type"]][view["draw"]["outcome"]],
        "timers": [_timer_button(seconds) for seconds in TIMER_SECONDS],
        "ending_text": _ending(scene) if table.finished else "",
        **(board.context(scene) if board.context else {}),
    }
    standing = standing_taps(table).filter(version__lte=table.version).reverse()
    figures = {
        "version": table.version,
        "now": time.time(),
        "started_at": table.created_at.timestamp(),
        "finished_at": table.finished_at and table.finished_at.timestamp(),
        "state": view,
        "landed": [event.event_id for event in recent],
        "latest": lines[0]["text"] if lines else "",
        "changes": [{**each, "text": _foretell(stored, each["tap"])} for each in view["changes"]],
        "draws": draws,
        "undoable_types": stored.undoable_types,
        "standing": _steps(stored, standing[:STEPS_OFFLINE]),
        "undone": _steps(stored, undone_taps(table, table.state["tapped_in"])[:STEPS_OFFLINE]),
    }
    return context, figures


def _timer_button(seconds: int) -> dict[str, Any]:
    face = f"{seconds // 60}:{seconds % 60:02}"
    return {"seconds": seconds, "face": face, "says": say(tools.describe_timer(seconds))}


def _ending(scene: Scene) -> str:
    own_words = board_for(scene.table.game).ending
    return (own_words and own_words(scene)) or describe_ending(scene.table, scene.setup.names)


def _draw_outcomes(stored: StoredTracker) -> dict[str, list[str]]:
    return {
        draw: [
            say(tools.describe_draw(stored.setup, draw, outcome))
            for outcome in range(tools.outcome_count(stored.setup, draw))
        ]
        for draw in tools.DRAWS
    }


def _foretell(stored: StoredTracker, listed: Tap) -> str | None:
    """The log line that a listed tap would get, or None if more must be known to say."""
    try:
        tap = stored.tracker.read_tap(stored.setup, listed)
    except RefusalError:
        return None
    facts = stored.tracker.facts(stored.setup, stored.sheet["game"], tap)
    return say(stored.tracker.describe(stored.setup, tap, facts))


def _steps(stored: StoredTracker, newest_first: Iterable[Event]) -> list[dict[str, Any]]:
    entries = [entry_of(event) for event in newest_first]
    return [
        {"id": entry["id"], "tap": entry["tap"], "text": say(stored.describe_entry(entry))}
        for entry in reversed(entries)
    ]
