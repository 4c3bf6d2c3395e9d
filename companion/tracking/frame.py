"""The values of the frame around every board. `static/js/trackers/frame.js` gives the same."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils import timezone
from django.utils.safestring import SafeString

from cards.web.language import say
from companion.tables.access import Access
from companion.tables.models import Event
from companion.tables.outcomes import describe_ending
from companion.tables.painting import paint
from companion.trackers import tools
from companion.tracking.board import Position, board_for
from companion.tracking.kits import LOG_LINES_SHOWN, template_of
from companion.tracking.stored import StoredTracker


def present(
    stored: StoredTracker, access: Access, query: Mapping[str, str], decks: list[list[str]]
) -> dict[str, Any]:
    table, setup, view = stored.table, stored.setup, stored.view()
    logged = table.events.filter(version__lte=table.version).defer("checkpoint")
    lines = _log_lines(stored, logged.order_by("-version")[:LOG_LINES_SHOWN])
    draw = view["draw"]
    values = {
        "id": table.pk,
        "game": table.game,
        "may_act": access.may_act,
        "is_host": access.is_host,
        "can_tap": access.may_act and not table.finished,
        "finished": table.finished,
        "has_winners": bool(table.winners),
        "ending_text": describe_ending(table, setup.names) if table.finished else "",
        "rematch": table.rematch_id,
        "players": [{"index": index, "name": name} for index, name in enumerate(setup.names)],
        "undo": view["undo"],
        "redo": view["redo"],
        "log_lines": lines,
        "has_log": bool(lines),
        "latest": lines[0]["text"] if lines else "",
        "last_draw": draw and say(tools.describe_draw(setup, draw["type"], draw["outcome"])),
        "drew_coin": bool(draw and draw["type"] == "coin"),
        "started_at": int(table.created_at.timestamp()),
        "finished_at": table.finished_at and int(table.finished_at.timestamp()),
        "timer_ends_at": view["timer"] and int(view["timer"]["ends_at"]),
        "large": "large" in query,
    }
    if browser := board_for(table.game).browser:
        values |= browser.present(
            Position(setup, stored.sheet["game"], view, table.finished, query, decks)
        )
    can_face = bool(values.get("halves")) and access.may_act
    return {**values, "can_face": can_face, "facing": can_face and "facing" in query}


def painted_log(stored: StoredTracker, access: Access, events: Iterable[Event]) -> SafeString:
    lines = _log_lines(stored, events)
    template = template_of(board_for(stored.table.game), "tracking/log_lines.html")
    return paint(
        template, {"log_lines": lines, "has_log": bool(lines), "may_act": access.may_act}, {}
    )


def _log_lines(stored: StoredTracker, events: Iterable[Event]) -> list[dict[str, Any]]:
    return [
        {
            "event": event.event_id,
            "text": say(stored.describe(event)),
            "standing": event.standing,
            "undone": event.undone_in is not None,
            "time": event.at.isoformat(),
            "clock": f"{timezone.localtime(event.at):%H:%M}",
        }
        for event in events
    ]
