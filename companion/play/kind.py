"""A played game as a kind of table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.phrases import RefusalError
from cards.web.addresses import public_url
from companion.play import bot_driver, closed_pages, daily, deciding, opening, page, seating
from companion.play.stored import StoredGame, typed_for_the_judge
from companion.play.viewpoint import is_hidden, viewpoint_of, would_spoil
from companion.tables.access import Access
from companion.tables.kinds import Change, Kind
from companion.tables.models import Seat, Table


class PlayKind(Kind):
    name = "play"
    index_route = "play:index"
    has_seat_keys = True

    def open(self, table: Table, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
        opening.deal(table, seats, options)

    def decide(self, table: Table, access: Access, sent: Mapping[str, Any]) -> Change:
        return deciding.decide(table, access, sent)

    def view(self, table: Table, access: Access) -> dict[str, Any]:
        stored = StoredGame(table)
        state: dict[str, Any] = {
            "finished": table.finished,
            "winners": table.winners,
            "bots": [level or None for level in stored.bots],
        }
        if is_hidden(stored, access):
            return {"state": {**state, "hidden": True, "awaited": stored.awaited}}
        viewpoint = viewpoint_of(stored, access)
        state = {**stored.game.view(viewpoint.seat), **state}
        if typed := typed_for_the_judge([event for _, event in stored.recent_events(None)]):
            state["typed"] = typed
        if stored.may_undo(viewpoint.seat):
            state["can_undo"] = True
        if viewpoint.can_act:
            return {"state": state, "actions": stored.game.legal_actions()}
        return {"state": state}

    def page(self, request: HttpRequest, table: Table, access: Access) -> HttpResponse:
        stored = StoredGame(table)
        if table.is_from_file:
            return redirect("play:replay", table.pk)
        if stored.awaited:
            return closed_pages.lobby(request, table, access)
        if would_spoil(stored, access):
            return closed_pages.daily_result(request, stored)
        return page.table_page(request, table, access)

    def snapshot(self, request: HttpRequest, table: Table, access: Access) -> Mapping[str, Any]:
        if is_hidden(StoredGame(table), access):
            return {"hidden": True}
        return page.snapshot(request, table, access)

    def after_saving(self, table: Table, seats: Sequence[Seat]) -> None:
        if day := StoredGame(table).daily:
            daily.record_try(table, seats[0], day)

    def prepare_rematch(self, table: Table, seats: Sequence[Seat]) -> Mapping[str, Any]:
        seating.seat_people_again(seats)
        return {**table.options, "wait_for_all": True}

    def leave(self, table: Table, access: Access, *, concede: bool) -> None:
        seating.leave(table, access, concede=concede)

    def seat_awaited(self, table: Table) -> int | None:
        stored = StoredGame(table)
        if stored.awaited:
            return None
        if "to_act" in stored.state:
            return stored.state["to_act"]
        with suppress(RefusalError):  # Saved under other rules, so it waits for nobody.
            return stored.game.to_act
        return None

    def announce_opening(self, request: Any, table: Table) -> dict[str, Any]:
        return {
            "invites": [
                public_url(request, seating.invitation_path(seat)) if seat.invited else None
                for seat in table.seats.all()
            ]
        }

    def after_change(self, table: Table) -> None:
        if table.due_at:
            bot_driver.wake()


KIND = PlayKind()
