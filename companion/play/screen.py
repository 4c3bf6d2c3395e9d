"""What a game's screen gives the frame, and the one seat's knowledge that it is drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict

from cards.definitions import Catalogue
from cards.phrases import Phrase
from companion.games import Hint
from companion.games.protocol import View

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
    view: View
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
class NarratedEvent:
    """An event as a sentence, and how it is shown while a page catches up."""

    text: str
    milliseconds: int = 900
    html: str | Callable[[], str] = ""
    """Floats over the board for as long as the beat lasts."""
    early: bool = False
    """Shown before the board changes, as a coin is."""
    teaser: str = ""
    """The caption for the first half of the beat, when `text` would give the outcome away."""


@dataclass(frozen=True, kw_only=True)
class DailyDeal:
    """A game for one person that everyone on the site is dealt alike, once a day."""

    options: Mapping[str, str]
    refusal: Phrase
    """For a table that asks for the daily deal with other players or options."""
    result: Callable[[HttpRequest, str, View], dict[str, str]]
    """Given the day and the last view: `stars`, and `daily_result` to share."""


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A game's place on the Play page."""

    template: str
    """One panel among the others."""
    cover: str = ""
    """A banner above them all."""
    stylesheets: Sequence[str] = ()
    context: Callable[[HttpRequest], dict[str, Any]] = lambda request: {}


@dataclass(frozen=True, kw_only=True)
class StartPage:
    """What a game adds to the form that sets a table."""

    template: str = "play/start.html"
    context: Callable[[QueryDict], dict[str, Any]] = lambda given: {}
    read_options: Callable[[QueryDict], dict[str, Any]] = lambda posted: {}


@dataclass(frozen=True, kw_only=True)
class Screen:
    template: str
    offer: Offer
    narrate: Callable[[Scene, EventRecord], NarratedEvent | None]
    context: Callable[[Scene], dict[str, Any]] = lambda scene: {}
    stylesheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    start_page: StartPage = StartPage()
    ending: Callable[[Scene], str] = lambda scene: ""
    prompt: Callable[[Scene], str] = lambda scene: ""
    awaiting: Callable[[Scene], str] = lambda scene: ""
    """Says what another player is waited on for, when it is not simply their turn."""
    suits_a_lesson: Callable[[View], bool] = lambda view: True
    daily: DailyDeal | None = None
    has_hands: bool = True
    wide: bool = False


SCREENS: dict[str, Screen] = {}
"""By game. Each game's app adds its own."""


def screen_of(game: str) -> Screen:
    return SCREENS[game]
