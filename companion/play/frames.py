"""A visitor's scenes of a table, and the frames that a page plays to catch up with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NotRequired, TypedDict

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.functional import cached_property

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from cards.web.language import say
from companion.games import Game
from companion.play import moves, narration
from companion.play.kits import kit_of, painted
from companion.play.screen import EventRecord, NarratedEvent, Player, Scene, screen_of
from companion.play.stored import StoredGame, typed_for_the_judge
from companion.tables.access import Access, no_such_table
from companion.tables.differences import count_differences
from companion.tables.models import Seat, Table

# A page further behind than this has been away, and is not made to sit through it all.
MAX_FRAMES = 16
ENDING = "play/parts/ending.html"

Values = dict[str, Any]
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
    values: NotRequired[Values]
    html: NotRequired[str]
    """In place of `values`, for a page that cannot paint them."""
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
        self.kit = kit_of(table.game)
        self.seats: list[Seat] = table.seats_as_read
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

    def values(self, scene: Scene, ending: Mapping[str, Any] | None = None) -> Values:
        """For `play/parts/live.html`. `ending` is more context for the end of the game."""
        board, pieces = self.screen.context(scene), {}
        if not self.screen.painted:
            pieces["board"] = self._rendered(self.screen.template, scene, board)
        if scene.finished:
            words = {
                "ending_title": narration.ending_title(self.table, scene.players),
                "ending_text": self.screen.ending(scene),
            }
            pieces["ending"] = self._rendered(ENDING, scene, {**words, **(ending or {})})
        hint = scene.hint and {
            "action": scene.hint.action,
            "name": board.get("hint_name"),
            "reason": say(scene.hint.reason),
            "detail": board.get("hint_detail"),
        }
        return {
            "id": self.table.pk,
            "version": scene.version,
            "seat": scene.seat,
            "has_seat": scene.seat is not None,
            "can_act": scene.can_act,
            "can_undo": scene.can_undo,
            "finished": scene.finished,
            "is_replay": scene.is_replay,
            "status": narration.status(self.screen, scene),
            "recap": "" if scene.is_replay or scene.finished else self.screen.recap(scene),
            "hint": hint,
            "board": board if self.screen.painted else "board",
            "ending": "ending",
            "pieces": pieces,
        }

    def _rendered(self, template: str, scene: Scene, more: Mapping[str, Any]) -> str:
        context = {
            "table": self.table,
            "screen": self.screen,
            "scene": scene,
            "view": scene.view,
            "players": scene.players,
            "can_act": scene.can_act,
        }
        return render_to_string(template, {**more, **context}, self.request)

    def frame(self, scene: Scene, values: Values, *, new: bool) -> Frame:
        """With beats for the scene's events if they are `new` to the page."""
        events = scene.events if new else ()
        beats = ((event, narration.narrate(self.screen, scene, event)) for event in events)
        frame = Frame(
            version=scene.version,
            canAct=scene.can_act,
            seat=scene.seat,
            finished=scene.finished,
            events=events,
            beats=[_timed(narrated, event) for event, narrated in beats if narrated],
        )
        if self.kit.is_held_by(self.request):
            frame["values"] = values
        else:
            frame["html"] = painted(self.request, self.kit.live, values)
        return frame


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
