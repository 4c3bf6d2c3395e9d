"""How a game's board plugs into the tracker's page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from django.forms import Form
from django.http import HttpRequest

from cards.definitions import Catalogue
from companion.tables.models import Table
from companion.trackers import read_game
from companion.trackers.protocol import Setup, StateT, ViewT

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Scene(Generic[StateT, ViewT]):
    request: HttpRequest
    table: Table
    setup: Setup
    state: StateT
    """The tracker's own state."""
    view: ViewT
    """The API's `state`."""
    can_tap: bool


AnyScene = Scene[Any, Any]


@dataclass(frozen=True)
class Position(Generic[StateT, ViewT]):
    """All that a painted board is drawn from. A phone knows it with no connection."""

    setup: Setup
    state: StateT
    view: ViewT
    """What the tracker's `view` makes of the state."""
    finished: bool
    query: Mapping[str, str]
    """What this page alone shows, such as the referee's suns."""
    decks: Sequence[Sequence[str]] = ()
    """By seat, the cards of its deck that this visitor may see. Empty when there are none."""


@dataclass(frozen=True, kw_only=True)
class BrowserBoard:
    """With this, a board's templates are painted ones and it works with no connection.

    Such a board includes `tracking/ending.html` in place of the button that can end the game, so
    that words, and no other button, come under the finger.
    """

    module: str
    """A static path. Its exports are described in `static/js/trackers/game.js`."""
    rules_data: Callable[[Catalogue], dict[str, Any]]
    """The numbers and tables that the module applies."""
    present: Callable[[Position[Any, Any]], dict[str, Any]]
    """The templates' values. The module's `present` gives the same."""
    constants: Mapping[str, Any] = field(default_factory=dict)
    """The context in which Django renders the templates."""
    pieces: Callable[[], dict[str, str]] = dict
    """Drawings that the templates ask for by name."""
    advice: Callable[[AnyScene], dict[str, str]] | None = None
    """Pieces that only the server can work out, and that change with the game."""
    half_template: str = ""
    """One player's side, for a phone that lies between two."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Board:
    template: str
    summary: "StrOrPromise"
    """What it keeps track of, for the list of games."""
    fewest_players: int
    most_players: int
    stylesheets: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    options_form: type[Form] | None = None
    seats_for: Callable[[Mapping[str, Any]], int] | None = None
    """The number of players, where the options fix it."""
    names_decks: bool = False
    teams: tuple[int, ...] = ()
    """The team of each seat, counted from 1, when a full table plays in teams."""
    browser: BrowserBoard | None = None
    """Without it the server draws `template` after each tap, with these two."""
    context: Callable[[AnyScene], dict[str, Any]] | None = None
    ending: Callable[[AnyScene], str] | None = None
    """Words for the end of the game, where naming the winners would not do."""


BOARDS: dict[str, Board] = {}
"""By game. Each game's app adds its own."""


def board_for(game: str) -> Board:
    return BOARDS[read_game(game)]
