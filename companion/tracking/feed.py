"""What keeps a phone's copy of a tracker up to date: a snapshot once, then only new events."""

import time
from typing import Any

from django.http import HttpRequest

from companion.tables.access import Access
from companion.tables.models import Event
from companion.trackers.sheet import CHECKPOINT_SPACING, blank_sheet
from companion.tracking.kits import LOG_LINES_SHOWN, rules_data
from companion.tracking.players_decks import tiles
from companion.tracking.stored import StoredTracker, entry_of
from companion.tracking.undoing import standing_taps, undone_taps

# A phone further behind than this gets a snapshot.
MAX_EVENTS_SENT = 100
# A snapshot lets a phone with no connection undo at least this many taps.
STEPS_OFFLINE = 20


def news(request: HttpRequest, stored: StoredTracker, access: Access) -> dict[str, Any]:
    """`?since=` is the version that the phone has."""
    table, since = stored.table, request.GET.get("since", "")
    answer: dict[str, Any] = {"now": round(time.time(), 2), "rematch": table.rematch_id}
    if since.isdecimal() and len(since) < 10 and 0 <= table.version - int(since) <= MAX_EVENTS_SENT:
        return {**answer, "events": _events(stored, int(since))}
    if request.method == "POST" and not since:
        # The sender keeps no copy of this table.
        return {**answer, "state": stored.view()}
    return {**answer, "snapshot": snapshot(request, stored, access)}


def snapshot(request: HttpRequest, stored: StoredTracker, access: Access) -> dict[str, Any]:
    """A saved sheet and the taps since, from which a phone works out the game and its undos."""
    table = stored.table
    window = STEPS_OFFLINE + CHECKPOINT_SPACING
    standing = list(standing_taps(table).filter(version__lte=table.version).reverse()[:window])
    base, first = blank_sheet(stored.tracker, stored.setup), 0
    if len(standing) == window:
        oldest = next(tap for tap in reversed(standing) if tap.checkpoint)
        base, first = oldest.checkpoint, oldest.version
    undone = list(undone_taps(table).filter(version__lte=table.version)[:window])
    taps = sorted((tap for tap in standing + undone if tap.version >= first), key=_version)
    events = _events(stored, table.version - MAX_EVENTS_SENT)
    redo = [tap for tap in undone if (tap.undone_in or 0) > table.state["tapped_in"]]
    return {
        "game": table.game,
        "data": rules_data(table.game, stored.setup.catalogue()),
        "names": stored.setup.names,
        "options": table.options,
        "decks": tiles(request, table, access),
        "base": base,
        "taps": [{**entry_of(tap), "standing": tap.standing} for tap in taps],
        "redo": [entry_of(tap) for tap in reversed(redo)],
        "log": events[-LOG_LINES_SHOWN:],
        "landed": [event["id"] for event in events],
        "timer": table.state["timer"],
        "draw": table.state["draw"],
        "started_at": table.created_at.timestamp(),
        "finished_at": table.finished_at and table.finished_at.timestamp(),
        "may_act": access.may_act,
        "is_host": access.is_host,
    }


def _version(event: Event) -> int:
    return event.version


def _events(stored: StoredTracker, since: int) -> list[dict[str, Any]]:
    """A phone that has just tapped mostly lacks only its own taps, which need no reading back."""
    table = stored.table
    events = [event for event in table.just_logged if event.version > since]
    if len(events) < table.version - since:
        logged = table.events.filter(version__gt=since, version__lte=table.version)
        events = list(logged.defer("checkpoint").order_by("version"))
    return [
        {
            "id": each.event_id,
            "type": each.type,
            "data": each.data,
            "at": round(each.at.timestamp(), 2),
        }
        for each in events
    ]
