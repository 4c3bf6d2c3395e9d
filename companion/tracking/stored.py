"""A stored table joined to its game's pure tracker."""

from collections.abc import Mapping
from typing import Any, TypedDict, cast

from django.http import Http404, HttpRequest

from cards.phrases import Phrase
from cards.web.language import say
from companion.tables.access import Access, table_or_404
from companion.tables.lifecycle import REMATCH
from companion.tables.models import Event, Table
from companion.trackers import tools, tracker_for
from companion.trackers.protocol import Change, Setup
from companion.trackers.sheet import FINISH, Sheet, describe_tap

RENAME, UNDO, REDO, REOPEN = "rename", "undo", "redo", "reopen"


class Timer(TypedDict):
    seconds: int
    ends_at: float


class Draw(TypedDict):
    type: str
    outcome: int


class Offer(TypedDict):
    target: str
    text: str


class TableView(TypedDict):
    """What the API's `state` holds for every game, beside the view of the game's own tracker."""

    finished: bool
    winners: list[int]
    players: list[str]
    options: Mapping[str, Any]
    changes: list[Change]
    timer: Timer | None
    draw: Draw | None
    undo: Offer | None
    redo: Offer | None


def setup_of(table: Table, names: list[str]) -> Setup:
    return Setup(names, table.options, lambda: table.catalogue)


def entry_of(event: Event) -> dict[str, Any]:
    """A tap with all that is needed to name it: `id`, `tap` and `facts`."""
    return {"id": event.event_id, **event.data}


class StoredTracker:
    """The table's `state` holds the `sheet`, the `names`, the `timer`, the last `draw`, the entries
    that `undo` and `redo` would take, and the version of the newest tap as `tapped_in`.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.tracker = tracker_for(table.game)
        self.setup = setup_of(table, table.state["names"])
        self.sheet: Sheet = table.state["sheet"]

    @property
    def undoable_types(self) -> tuple[str, ...]:
        return (*self.tracker.tap_types, FINISH)

    def view(self) -> TableView:
        stored, game = self.table.state, self.sheet["game"]
        shared: TableView = {
            "finished": self.sheet["winners"] is not None,
            "winners": self.sheet["winners"] or [],
            "players": stored["names"],
            "options": self.table.options,
            "changes": self.tracker.changes(self.setup, game),
            "timer": stored["timer"],
            "draw": stored["draw"],
            "undo": self._offer(stored["undo"]),
            "redo": self._offer(stored["redo"]),
        }
        return cast("TableView", {**self.tracker.view(self.setup, game), **shared})

    def _offer(self, entry: Mapping[str, Any] | None) -> Offer | None:
        return {"target": entry["id"], "text": say(self.describe_entry(entry))} if entry else None

    def totals(self) -> list[tuple[str | Phrase, int]]:
        return self.tracker.totals(self.setup, self.sheet["game"])

    def results(self) -> list[tuple[str | Phrase, int]]:
        return self.tracker.results(self.setup, self.sheet["game"])

    def describe_entry(self, entry: Mapping[str, Any]) -> Phrase:
        return describe_tap(self.tracker, self.setup, entry["tap"], entry["facts"])

    def describe(self, event: Event) -> Phrase:
        data = event.data
        if event.type == UNDO:
            return Phrase("Taken back: %(tap)s", tap=self.describe_entry(data))
        if event.type == REDO:
            return Phrase("Put back: %(tap)s", tap=self.describe_entry(data))
        if event.type == REOPEN:
            return Phrase("Reopened by taking back: %(tap)s", tap=self.describe_entry(data))
        if event.type == RENAME:
            return Phrase("%(old)s is now called %(new)s", old=data["was"], new=data["name"])
        if event.type == REMATCH:
            return Phrase("A rematch was started")
        if event.type == tools.TIMER:
            return tools.describe_timer(data["seconds"])
        if event.type in tools.DRAWS:
            return tools.describe_draw(self.setup, event.type, data["outcome"])
        return self.describe_entry(data)


def tracker_or_404(request: HttpRequest, table_id: str) -> tuple[StoredTracker, Access]:
    """A played game's log holds hidden cards, so it is never served from here."""
    table, access = table_or_404(request, table_id)
    if table.kind != "tracker":
        raise Http404
    return StoredTracker(table), access
