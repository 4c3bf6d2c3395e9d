"""The tracker as a kind of table: which events it takes and what each one writes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse

from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from companion.tables.access import Access
from companion.tables.kinds import Change, Kind
from companion.tables.models import Seat, Table
from companion.tables.real_times import read_moment
from companion.trackers import sheet, tools, tracker_for
from companion.trackers.player_names import read_name
from companion.trackers.protocol import Tap, read_choice, read_player
from companion.tracking import corrections, feed, page, players_decks, undoing
from companion.tracking.stored import REDO, RENAME, REOPEN, UNDO, StoredTracker, setup_of


class TrackerKind(Kind):
    name = "tracker"
    index_route = "tracking:index"

    def open(self, table: Table, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
        if any(seat.bot or seat.invited for seat in seats):
            reason = Phrase("A tracker's players are names. Bots and invitations are for play.")
            raise RefusalError("invalid_players", reason)
        tracker = tracker_for(table.game)
        names = [seat.name for seat in seats]
        table.options = tracker.read_options(len(names), options)
        table.state = {
            "sheet": sheet.blank_sheet(tracker, setup_of(table, names)),
            "names": names,
            "timer": None,
            "draw": None,
            "undo": None,
            "redo": None,
            "tapped_in": 0,
        }

    def decide(self, table: Table, access: Access, sent: Mapping[str, Any]) -> Change:
        stored = StoredTracker(table)
        event_type = read_choice(sent, "type", (*stored.undoable_types, *_AT_EVERY_TABLE))
        change = _AT_EVERY_TABLE.get(event_type, _tap)(stored, sent)
        return replace(change, at=_moment(stored, sent))

    def before_events(self, request: Any, batch: Sequence[object]) -> None:
        undoing.check_rate(request, batch)

    def after_events(self, request: Any, table: Table, batch: Sequence[Mapping[str, Any]]) -> None:
        corrections.keep_as_own(request, StoredTracker(table), batch)

    def read_decks(self, request: Any, seats: Sequence[Seat], players: Sequence[object]) -> None:
        players_decks.link_decks(request, seats, players)

    def prepare_rematch(self, table: Table, seats: Sequence[Seat]) -> Mapping[str, Any]:
        players_decks.follow_changes(seats)
        return dict(table.options)

    def carry_over(self, previous: Table, rematch: Table) -> None:
        corrections.carry_over(StoredTracker(previous), rematch)

    def view(self, table: Table, access: Access) -> dict[str, Any]:
        return {"state": StoredTracker(table).view()}

    def page(self, request: HttpRequest, table: Table, access: Access) -> HttpResponse:
        return page.render_page(request, StoredTracker(table), access)

    def snapshot(self, request: HttpRequest, table: Table, access: Access) -> dict[str, Any]:
        return feed.news(request, StoredTracker(table), access)

    def totals(self, table: Table) -> list[tuple[str | Phrase, int]]:
        return StoredTracker(table).results()

    def export(self, table: Table, access: Access) -> dict[str, Any]:
        stored = StoredTracker(table)
        log = [
            {"at": event.at.isoformat(), "type": event.type, "text": say(stored.describe(event))}
            for event in table.events.defer("checkpoint").order_by("version")
        ]
        return {**self.view(table, access), "log": log}


def _moment(stored: StoredTracker, sent: Mapping[str, Any]) -> datetime:
    return max(read_moment(sent), stored.table.created_at)


def _tap(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    return _count(stored, sent, sheet.read_tap(stored.tracker, stored.setup, sent))


def _count(stored: StoredTracker, sent: Mapping[str, Any], tap: Tap, **more: int) -> Change:
    tracker, setup, before = stored.tracker, stored.setup, stored.sheet
    after = sheet.after_new_tap(tracker, setup, before, tap, sent)
    data = {"tap": tap, "facts": sheet.facts_of(tracker, setup, before, tap), **more}
    state = {
        **stored.table.state,
        "sheet": after,
        "undo": {"id": sent["event_id"], **data},
        "redo": None,
        "tapped_in": stored.table.version + 1,
    }
    marks = {"standing": True, "checkpoint": before if sheet.is_checkpoint(before) else None}
    return Change(sent["type"], data, state, after["winners"], event_fields=marks)


def _rename(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    player, name = read_player(stored.setup, sent), read_name(sent.get("name"))
    names = list(stored.setup.names)
    data = {"player": player, "name": name, "was": names[player]}
    names[player] = name
    rename_seat = partial(stored.table.seats.filter(index=player).update, name=name)
    state = {**stored.table.state, "names": names}
    return Change(RENAME, data, state, stored.sheet["winners"], also=rename_seat)


def _set_timer(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    seconds = tools.read_seconds(sent)
    ends_at = round(_moment(stored, sent).timestamp() + seconds, 2)
    timer = {"seconds": seconds, "ends_at": ends_at} if seconds else None
    state = {**stored.table.state, "timer": timer}
    return Change(tools.TIMER, {"seconds": seconds}, state, stored.sheet["winners"])


def _draw(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    outcome = tools.read_outcome(stored.setup, sent)
    change = Change(sent["type"], {"outcome": outcome}, stored.table.state, stored.sheet["winners"])
    if sent["type"] == tools.FIRST_PLAYER and not stored.table.finished:
        game = stored.sheet["game"]
        if tap := stored.tracker.tap_for_first_player(stored.setup, game, outcome):
            change = _count(stored, sent, tap, outcome=outcome)
    return replace(
        change, state={**change.state, "draw": {"type": sent["type"], "outcome": outcome}}
    )


_AT_EVERY_TABLE = {
    UNDO: undoing.undo,
    REDO: undoing.redo,
    REOPEN: undoing.reopen,
    RENAME: _rename,
    tools.TIMER: _set_timer,
    **dict.fromkeys(tools.DRAWS, _draw),
}

KIND = TrackerKind()
