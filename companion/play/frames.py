"""A visitor's scenes of a table, and the frames that a page plays to catch up with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.functional import cached_property

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from companion.games import Game
from companion.play import moves, narration
from companion.play.screen import EventRecord, NarratedEvent, Player, Scene, screen_of
from companion.play.stored import StoredGame, typed_for_the_judge
from companion.tables.access import Access, no_such_table
from companion.tables.differences import count_differences
from companion.tables.models import Seat, Table

# A page further behind than this has been away, and is not made to sit through it all.
MAX_FRAMES = 16
LOG_LINES = 60

Told = Sequence[tuple[int, EventRecord]]


class TimedEvent(TypedDict):
    """A `NarratedEvent`, as `js/play/projector.js` gets it."""

    text: str
    milliseconds: int
    html: str
    early: bool
    teaser: str
    sound: str
    event: EventRecord


class Frame(TypedDict):
    version: int
    canAct: bool
    seat: int | None
    finished: bool
    html: str
    events: Sequence[EventRecord]
    beats: list[TimedEvent]


class Projector:
    """Draws one table for one request."""

    def __init__(self, request: HttpRequest, table: Table, access: Access) -> None:
        self.request = request
        self.table = table
        self.access = access
        self.stored = StoredGame(table)
        self.screen = screen_of(table.game)
        self.seats: list[Seat] = list(table.seats.all())
        if not self.seats:  # The table was deleted after this request read it.
            raise no_such_table()

    @cached_property
    def players(self) -> list[Player]:
        own = self.access.seats
        return narration.name_players(self.seats, own[0] if len(own) == 1 else None)

    def players_at(self, version: int) -> list[Player]:
        """Marked for the stand-ins that were playing then."""
        if version == self.table.version and not self.table.is_from_file:
            return self.players
        # Release 0.1.0 let a stand-in stay on for the rematch.
        marked = [bool(self.stored.setup.bots[s.index] and s.key_hash) for s in self.seats]
        for made_in, move in self.stored.moves():
            if made_in <= version and move.type in (moves.HAND_TO_BOT, moves.TAKE_BACK):
                marked[move.data["seat"]] = move.type == moves.HAND_TO_BOT
        return [replace(player, has_stand_in=marked[player.index]) for player in self.players]

    @cached_property
    def differing_cards(self) -> int:
        if not self.table.spec.uses_cards or self.table.is_from_file:
            return 0
        return count_differences(catalogue_for(self.request), self.stored.catalogue)

    def scene(self, game: Game, seat: int | None, told: Told, version: int) -> Scene:
        """`told` is what the seat has been told, by version; it may run past this moment."""
        past = [(told_in, event) for told_in, event in told if told_in <= version]
        history = [event for _, event in past]
        return Scene(
            request=self.request,
            catalogue=self.stored.catalogue,
            players=self.players_at(version),
            version=version,
            seat=seat,
            view=game.view(seat),
            events=[event for told_in, event in past if told_in == past[-1][0]],
            history=history,
            typed=typed_for_the_judge(history),
            guided=bool(self.stored.state.get("guided")),
            doubtful=self.stored.state.get("doubtful", ()),
            differing_cards=self.differing_cards,
        )

    def scenes_missed(self, seat: int | None, seen: int) -> list[Scene]:
        """The moments after version `seen` at which the seat was told something, but the last."""
        told = self.stored.recent_events(seat)
        versions = sorted({version for version, _ in told if version > seen})[-MAX_FRAMES:-1]
        if not versions:
            return []
        try:
            return [
                self.scene(game, seat, told, version)
                for version, game, _ in self.stored.positions()
                if version in versions
            ]
        except RefusalError:  # Dealt by a release that shuffled otherwise; the game itself goes on.
            return []

    def context(self, scene: Scene) -> dict[str, Any]:
        context = {
            "table": self.table,
            "screen": self.screen,
            "scene": scene,
            "view": scene.view,
            "players": scene.players,
            "can_act": scene.can_act,
            "status": narration.status(self.screen, scene),
            "recap": "" if scene.is_replay or scene.finished else self.screen.recap(scene),
        }
        if scene.finished:
            context["ending_title"] = narration.ending_title(self.table, scene.players)
            context["ending_text"] = self.screen.ending(scene)
        return {**self.screen.context(scene), **context}

    def frame(self, scene: Scene, template: str, extra: Mapping[str, Any], *, new: bool) -> Frame:
        """The scene's HTML, with beats for its events if they are `new` to the page."""
        context = {**self.context(scene), **extra}
        events = scene.events if new else ()
        beats = ((event, narration.narrate(self.screen, scene, event)) for event in events)
        return Frame(
            version=scene.version,
            canAct=scene.can_act,
            seat=scene.seat,
            finished=scene.finished,
            html=render_to_string(template, context, self.request),
            events=events,
            beats=[_timed(narrated, event) for event, narrated in beats if narrated],
        )

    def log(self, scene: Scene) -> list[str]:
        """Newest first. Going back in time, each seat is named for whoever played it then."""
        then, lines = replace(scene, events=()), []
        for event in reversed(scene.history):
            if (narrated := narration.narrate(self.screen, then, event)) and narrated.text:
                lines.append(narrated.text)
            if len(lines) == LOG_LINES:
                break
            if event["type"] in (moves.HAND_TO_BOT, moves.TAKE_BACK):
                players, seat = list(then.players), event["seat"]
                was_away = event["type"] == moves.TAKE_BACK
                players[seat] = replace(players[seat], has_stand_in=was_away)
                then = replace(then, players=players)
        return lines


def _timed(narrated: NarratedEvent, event: EventRecord) -> TimedEvent:
    return TimedEvent(
        text=narrated.text,
        milliseconds=narrated.milliseconds,
        html=narrated.html() if callable(narrated.html) else narrated.html,
        early=narrated.early,
        teaser=narrated.teaser,
        sound=narrated.sound,
        event=event,
    )
