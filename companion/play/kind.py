"""A played game as a kind of table."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.web.addresses import public_url
from companion.play import bot_driver, deciding, opening, page, seating
from companion.play.stored import StoredGame, typed_for_the_judge
from companion.play.viewpoint import viewpoint_of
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
        viewpoint = viewpoint_of(stored, access)
        state = {
            **stored.game.view(viewpoint.seat),
            "finished": table.finished,
            "winners": table.winners,
            "bots": [level or None for level in stored.bots],
        }
        if typed := typed_for_the_judge([event for _, event in stored.recent_events(None)]):
            state["typed"] = typed
        if viewpoint.can_act:
            return {"state": state, "actions": stored.game.legal_actions()}
        return {"state": state}

    def page(self, request: HttpRequest, table: Table, access: Access) -> HttpResponse:
        if table.options.get("from_file"):
            return redirect("play:replay", table.pk)
        return page.table_page(request, table, access)

    def snapshot(self, request: HttpRequest, table: Table, access: Access) -> dict[str, Any]:
        return page.snapshot(request, table, access)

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
