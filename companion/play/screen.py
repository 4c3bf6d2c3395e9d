"""What a game's screen gives the frame, and the one seat's knowledge that it is drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from django.http import HttpRequest

from cards.definitions import Catalogue
from companion.games import Hint

EventRecord = dict[str, Any]


@dataclass(frozen=True)
class Player:
    index: int
    name: str
    bot: str = ""
    invited: bool = False
    is_you: bool = False


@dataclass(frozen=True)
class Scene:
    """One moment of a game, holding nothing that `seat` may not know."""

    request: HttpRequest
    catalogue: Catalogue
    players: Sequence[Player]
    version: int
    seat: int | None
    view: dict[str, Any]
    events: Sequence[EventRecord] = ()
    """What has just happened."""
    history: Sequence[EventRecord] = ()
    actions: Sequence[str] = ()
    """Empty unless the viewer may move now."""
    hint: Hint | None = None
    typed: str = ""
    guided: bool = False
    is_replay: bool = False

    @property
    def can_act(self) -> bool:
        return bool(self.actions)

    @property
    def to_act(self) -> int | None:
        seat: int | None = self.view["to_act"]
        return seat

    @property
    def finished(self) -> bool:
        return self.to_act is None

    def name(self, seat: int) -> str:
        return self.players[seat].name


@dataclass(frozen=True)
class Beat:
    """An event as a sentence, and how it is shown while a page catches up."""

    text: str
    milliseconds: int = 900
    html: str | Callable[[], str] = ""
    """Floats over the board for as long as the beat lasts."""
    early: bool = False
    """Shown before the board changes, as a coin is."""
    teaser: str = ""
    """The caption for the first half of the beat, when `text` would give the outcome away."""


@dataclass(frozen=True)
class Screen:
    template: str
    narrate: Callable[[Scene, EventRecord], Beat | None]
    context: Callable[[Scene], dict[str, Any]] = lambda scene: {}
    stylesheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    ending: Callable[[Scene], str] = lambda scene: ""
    prompt: Callable[[Scene], str] = lambda scene: ""
    awaiting: Callable[[Scene], str] = lambda scene: ""
    """Says what another player is waited on for, when it is not simply their turn."""
    suits_a_lesson: Callable[[dict[str, Any]], bool] = lambda view: True
    has_hands: bool = True
    wide: bool = False


@cache
def screen_of(game: str) -> Screen:
    screen: Screen = import_module(f"companion.screens.{game}.play_board").SCREEN
    return screen
