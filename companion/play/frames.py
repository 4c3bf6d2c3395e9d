"""A visitor's scenes of a table, and the frames that a page plays to catch up with it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from cards.phrases import RefusalError
from companion.games import Game
from companion.play import narration
from companion.play.screen import EventRecord, NarratedEvent, Player, Scene, screen_of
from companion.play.stored import StoredGame, typed_for_the_judge
from companion.play.viewpoint import seats_in_play
from companion.tables.access import Access, no_such_table
from companion.tables.models import Seat, Table

# A page further behind than this has been away, and is not made to sit through it all.
MAX_FRAMES = 16
LOG_LINES = 60

Told = Sequence[tuple[int, EventRecord]]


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
        own = seats_in_play(self.stored, self.access) or self.access.seats
        return narration.name_players(self.seats, own[0] if len(own) == 1 else None)

    def scene(self, game: Game, seat: int | None, told: Told, version: int) -> Scene:
        """`told` is what the seat has been told, by version; it may run past this moment."""
        past = [(told_in, event) for told_in, event in told if told_in <= version]
        history = [event for _, event in past]
        return Scene(
            request=self.request,
            catalogue=self.stored.catalogue,
            players=self.players,
            version=version,
            seat=seat,
            view=game.view(seat),
            events=[event for told_in, event in past if told_in == past[-1][0]],
            history=history,
            typed=typed_for_the_judge(history),
            guided=bool(self.stored.state.get("guided")),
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
        }
        if scene.finished:
            context["ending_title"] = narration.ending_title(self.table, scene.players)
            context["ending_text"] = self.screen.ending(scene)
        return {**self.screen.context(scene), **context}

    def frame(
        self, scene: Scene, template: str, extra: dict[str, Any], *, new: bool
    ) -> dict[str, Any]:
        """The scene's HTML, with beats for its events if they are `new` to the page."""
        context = {**self.context(scene), **extra}
        events = scene.events if new else ()
        beats = ((event, narration.narrate(self.screen, scene, event)) for event in events)
        return {
            "version": scene.version,
            "canAct": scene.can_act,
            "seat": scene.seat,
            "finished": scene.finished,
            "html": render_to_string(template, context, self.request),
            "events": events,
            "beats": [_beat_record(beat, event) for event, beat in beats if beat],
        }

    def log(self, scene: Scene) -> list[str]:
        """Newest first."""
        calm = replace(scene, events=())
        beats = (narration.narrate(self.screen, calm, event) for event in scene.history[::-1])
        return [beat.text for beat in beats if beat and beat.text][:LOG_LINES]


def _beat_record(beat: NarratedEvent, event: EventRecord) -> dict[str, Any]:
    return {
        "text": beat.text,
        "milliseconds": beat.milliseconds,
        "html": beat.html() if callable(beat.html) else beat.html,
        "early": beat.early,
        "teaser": beat.teaser,
        "event": event,
    }
