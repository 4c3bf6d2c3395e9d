"""A played game as its table stores it. All of this is secret: views are made from it."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.utils import timezone

from cards.definitions import Catalogue
from cards.records import catalogue_from_record
from companion.games import Event, Game, load_game
from companion.play import moves
from companion.play.moves import Move, Setup
from companion.tables.access import Access, no_such_table, table_or_404
from companion.tables.kinds import Change
from companion.tables.models import Table

RECENT_EVENTS = 100


class StoredGame:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.state: dict[str, Any] = table.state
        self.bots: list[str] = self.state["bots"]
        self.daily: str | None = self.state.get("daily")
        self.decided_in: int = self.state["decided_in"]
        """The version that brought the pending decision."""

    @cached_property
    def catalogue(self) -> Catalogue:
        if "catalogue" in self.state:  # Only a replay that came from another site.
            return catalogue_from_record(self.state["catalogue"])
        return self.table.catalogue

    @cached_property
    def game(self) -> Game:
        return load_game(self.state["game"], catalogue=self.catalogue)

    @property
    def setup(self) -> Setup:
        setup = self.state["setup"]
        return Setup(self.table.game, setup["options"], int(setup["seed"]), tuple(setup["bots"]))

    @property
    def bot_to_act(self) -> str:
        """The level of the bot that is waited on, if one is."""
        return "" if self.game.to_act is None else self.bots[self.game.to_act]

    @property
    def waited_for(self) -> timedelta:
        return timezone.now() - datetime.fromisoformat(self.state["waiting_since"])

    def recent_events(self, seat: int | None) -> list[tuple[int, dict[str, Any]]]:
        """The latest events that a seat may see, each with the version that it came in."""
        return [
            (version, event)
            for version, event, audience in self.state["recent"]
            if audience is None or seat in audience
        ]

    def moves(self) -> list[tuple[int, Move]]:
        log = self.table.events.filter(type__in=moves.MOVE_TYPES, version__lte=self.table.version)
        lines = log.order_by("version").values_list("version", "type", "data")
        return [(version, Move(move_type, data)) for version, move_type, data in lines]

    def positions(self) -> Iterator[tuple[int, Game, list[Event]]]:
        """The game played again from its deal, version by version."""
        logged = self.moves()
        versions = [0, *(version for version, _ in logged)]
        played = moves.play_through(self.setup, (move for _, move in logged), self.catalogue)
        for version, (game, events) in zip(versions, played, strict=True):
            yield version, game, events

    def after(self, move: Move) -> Change:
        game, version = self.game.copy(), self.table.version + 1
        state = state_after(self.state, game, moves.apply_move(game, move), version)
        if move.type in (moves.ACTION, moves.CONCEDE):
            state["decided_in"] = version
        if move.type != moves.ALWAYS_ASK and move.data["seat"] == self.game.to_act:
            state["waiting_since"] = timezone.now().isoformat()
        if move.type in (moves.HAND_TO_BOT, moves.TAKE_BACK):
            state["bots"] = list(self.bots)
            state["bots"][move.data["seat"]] = move.data.get("bot", "")
        winners = None if game.result is None else list(game.result.winners)
        return Change(move.type, move.data, state, winners, when_a_bot_is_due(state, game))


def played_table_or_404(request: Any, table_id: str) -> tuple[Table, Access]:
    table, access = table_or_404(request, table_id)
    if table.kind != "play":
        raise no_such_table()
    return table, access


def opening_state(setup: Setup, game: Game, events: Sequence[Event]) -> dict[str, Any]:
    state = {
        # The seed as text, because JSON readers round a number of this size.
        "setup": {"options": dict(setup.options), "seed": str(setup.seed), "bots": setup.bots},
        "bots": list(setup.bots),
        "decided_in": 0,
        "waiting_since": timezone.now().isoformat(),
        "recent": [],
    }
    return state_after(state, game, events, 0)


def state_after(
    state: Mapping[str, Any], game: Game, events: Sequence[Event], version: int
) -> dict[str, Any]:
    told = [[version, event.to_record(), event.audience] for event in events]
    return {**state, "game": game.to_record(), "recent": [*state["recent"], *told][-RECENT_EVENTS:]}


def when_a_bot_is_due(state: Mapping[str, Any], game: Game) -> datetime | None:
    if game.to_act is None or not state["bots"][game.to_act]:
        return None
    return timezone.now() + timedelta(seconds=state.get("bot_pause", 0))


def typed_for_the_judge(history: Sequence[Mapping[str, Any]]) -> str:
    """What was typed for a Trickery task that has yet to be judged."""
    for event in reversed(history):
        if event["type"] in ("performed", "judged"):
            return str(event.get("text", ""))
    return ""
