"""What a game's screen gives the frame, and the one seat's knowledge that it is drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from cards.definitions import Catalogue
from cards.phrases import Phrase
from companion.games import Hint
from companion.games.chance import Chance
from companion.games.protocol import View
from companion.play.undoing import UndoRule
from companion.tables.outcomes import stand_in_name

EventRecord = dict[str, Any]


@dataclass(frozen=True)
class Player:
    index: int
    own_name: str
    bot: str = ""
    invited: bool = False
    is_you: bool = False
    has_stand_in: bool = False

    @property
    def name(self) -> str:
        """Says so whenever a bot is playing in this person's place."""
        if not self.has_stand_in:
            return self.own_name
        return _("Your bot") if self.is_you else stand_in_name(self.own_name)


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
    can_undo: bool = False
    doubtful: Sequence[int] = ()
    """The seats whose decks break a rule only by values that are our guesses."""
    differing_cards: int = 0
    """How many cards have other values here than the viewer's own."""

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
    sound: str = ""
    """A tune of `js/play/sounds.js`, for those who have turned sound on."""


@dataclass(frozen=True, kw_only=True)
class DailyDeal:
    """A game for one person that everyone on the site is dealt alike, once a day."""

    options: Mapping[str, str]
    refusal: Phrase
    """For a table that asks for the daily deal with other players or options."""
    route: str
    """The URL name of its page."""
    options_of_the_day: Callable[[Chance], Mapping[str, Any]]
    stars: Callable[[int], str]
    """A score, as it is shown and shared."""
    summary: Callable[[str, View], str]
    """Given the day and the last view: how it went, and nothing of the deal."""


@dataclass(frozen=True, kw_only=True)
class GuidedGame:
    """A first game, dealt and played so that nothing happens before it has been taught."""

    seeds: Sequence[int]
    """Tried in order, since a deal that suits with our card values may not with the player's."""
    suits: Callable[[View, Catalogue], bool]
    opponent: Callable[[View, Sequence[str], Catalogue], str]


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
    painted: bool = False
    """Whether `template` is a painted one. A phone is then sent `context`, as JSON, and no HTML."""
    offer: Offer
    narrate: Callable[[Scene, EventRecord], NarratedEvent | None]
    """The log keeps each event's `text`, so it may use only what stays the same all game."""
    context: Callable[[Scene], dict[str, Any]] = lambda scene: {}
    stylesheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    start_page: StartPage = StartPage()
    ending: Callable[[Scene], str] = lambda scene: ""
    ending_picture: str = ""
    """A template that shows how it ended, for players who cannot read."""
    prompt: Callable[[Scene], str] = lambda scene: ""
    awaiting: Callable[[Scene], str] = lambda scene: ""
    """Says what another player is waited on for, when it is not simply their turn."""
    recap: Callable[[Scene], str] = lambda scene: ""
    """What the others did since the viewer's last turn, in a line or two."""
    undo_rule: UndoRule | None = None
    guided: GuidedGame | None = None
    daily: DailyDeal | None = None
    has_hands: bool = True
    wide: bool = False


SCREENS: dict[str, Screen] = {}
"""By game. Each game's app adds its own."""


def screen_of(game: str) -> Screen:
    return SCREENS[game]
