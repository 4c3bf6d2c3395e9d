"""A played game as its table stores it. All of this is secret: views are made from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from cards.definitions import Catalogue
from cards.records import catalogue_from_record
from companion.games import Event, Game, load_game
from companion.play import daily, moves
from companion.play.moves import Move, Setup
from companion.play.screen import EventRecord, screen_of
from companion.play.state import PlayState, UndoPoint
from companion.tables.access import Access, no_such_table, table_or_404
from companion.tables.kinds import Change
from companion.tables.models import Table

RECENT_EVENTS = 100


class _FreshRecord(dict[str, Any]):
    """A game's record that still has the game, so the request that saved it need not load it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.to_record())
        self.game = game.copy()


class StoredGame:
    def __init__(self, table: Table, state: PlayState | None = None) -> None:
        self.table = table
        self.state: PlayState = state or table.state
        self.bots = self.state["bots"]
        self.daily = self.state.get("daily")
        self.decided_in = self.state["decided_in"]
        self.awaited = self.state.get("awaited", [])

    @cached_property
    def catalogue(self) -> Catalogue:
        if "catalogue" in self.state:  # Only a replay that came from another site.
            return catalogue_from_record(self.state["catalogue"])
        return self.table.catalogue

    @cached_property
    def game(self) -> Game:
        record = self.state["game"]
        if isinstance(record, _FreshRecord):
            return record.game.copy()
        return load_game(record, catalogue=self.catalogue)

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

    def recent_events(self, seat: int | None) -> list[tuple[int, EventRecord]]:
        """The latest events that a seat may see, each with the version that it came in."""
        return [
            (version, event)
            for version, event, audience in self.state["recent"]
            if audience is None or seat in audience
        ]

    def moves(self) -> list[tuple[int, Move]]:
        """By version, less those that were taken back."""
        return self._moves

    @cached_property
    def _moves(self) -> list[tuple[int, Move]]:
        types = (*moves.MOVE_TYPES, moves.UNDO_PLAY)
        log = self.table.events.filter(type__in=types, version__lte=self.table.version)
        standing: list[tuple[int, Move]] = []
        for version, kind, data in log.order_by("version").values_list("version", "type", "data"):
            if kind != moves.UNDO_PLAY:
                standing.append((version, Move(kind, data)))
            while kind == moves.UNDO_PLAY and standing and standing[-1][0] > data["to"]:
                standing.pop()
        return standing

    def positions(self) -> Iterator[tuple[int, Game, list[Event]]]:
        """The game played again from its deal, version by version."""
        logged = self.moves()
        versions = [0, *(version for version, _ in logged)]
        played = moves.play_through(self.setup, (move for _, move in logged), self.catalogue)
        for version, (game, events) in zip(versions, played, strict=True):
            yield version, game, events

    def after(self, move: Move) -> Change:
        game, version, seat = self.game.copy(), self.table.version + 1, move.data["seat"]
        state = state_after(self.state, game, moves.apply_move(game, move), version)
        state["undo"] = self._undo_points(move, game)
        if move.type in (moves.ACTION, moves.CONCEDE):
            state["decided_in"] = version
        if self.awaited or (move.type != moves.ALWAYS_ASK and seat == self.game.to_act):
            state["waiting_since"] = timezone.now().isoformat()
        if move.type in (moves.HAND_TO_BOT, moves.TAKE_BACK):
            state["bots"] = list(self.bots)
            state["bots"][seat] = move.data.get("bot", "")
        state["awaited"] = [] if game.result else [each for each in self.awaited if each != seat]
        winners = None if game.result is None else list(game.result.winners)
        change = Change(move.type, move.data, state, winners, when_a_bot_is_due(state, game))
        if self.daily and game.result:
            return replace(change, also=partial(daily.record_score, self.table, game.result))
        return change

    def _undo_points(self, move: Move, after: Game) -> list[UndoPoint]:
        rule = screen_of(self.table.game).undo_rule
        if rule is None or move.type != moves.ACTION:
            return []
        return rule.points_after(
            self.state.get("undo", []),
            self.bots,
            move.data["action"],
            before=self.game,
            after=after,
            version=self.table.version,
        )

    def may_undo(self, seat: int | None) -> bool:
        points = self.state.get("undo")
        return bool(points and points[-1]["seat"] == seat == self.game.to_act)

    def after_undo(self) -> Change:
        *earlier, point = self.state["undo"]
        kept = (move for made_in, move in self.moves() if made_in <= point["version"])
        *_, (game, _events) = moves.play_through(self.setup, kept, self.catalogue)
        version = self.table.version + 1
        told = Event(moves.UNDO_PLAY, {"seat": point["seat"]})
        state = state_after(self.state, game, [told], version)
        state["undo"], state["decided_in"] = earlier, version
        state["waiting_since"] = timezone.now().isoformat()
        return Change(moves.UNDO_PLAY, {"seat": point["seat"], "to": point["version"]}, state)


def played_table_or_404(request: Any, table_id: str) -> tuple[Table, Access]:
    table, access = table_or_404(request, table_id)
    if table.kind != "play":
        raise no_such_table()
    return table, access


def opening_state(setup: Setup, game: Game, events: Sequence[Event]) -> PlayState:
    state = PlayState(
        setup={"options": dict(setup.options), "seed": str(setup.seed), "bots": list(setup.bots)},
        game={},
        bots=list(setup.bots),
        decided_in=0,
        waiting_since=timezone.now().isoformat(),
        recent=[],
    )
    return state_after(state, game, events, 0)


def state_after(state: PlayState, game: Game, events: Sequence[Event], version: int) -> PlayState:
    told = [(version, event.to_record(), event.audience) for event in events]
    recent = [*state["recent"], *told][-RECENT_EVENTS:]
    return {**state, "game": _FreshRecord(game), "to_act": game.to_act, "recent": recent}


def when_a_bot_is_due(state: PlayState, game: Game) -> datetime | None:
    if game.to_act is None or state.get("awaited") or not state["bots"][game.to_act]:
        return None
    return timezone.now() + timedelta(seconds=state.get("bot_pause", 0))


def typed_for_the_judge(history: Sequence[EventRecord]) -> str:
    """What was typed for a Trickery task that has yet to be judged."""
    for event in reversed(history):
        if event["type"] in ("performed", "judged"):
            return str(event.get("text", ""))
    return ""
