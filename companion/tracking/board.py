"""How a game's board plugs into the tracker's page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.forms import Form
from django.http import HttpRequest

from companion.tables.models import Table
from companion.trackers import read_game
from companion.trackers.protocol import Setup, State

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Scene:
    request: HttpRequest
    table: Table
    setup: Setup
    state: State
    """The tracker's own state."""
    view: dict[str, Any]
    """The API's `state`."""


@dataclass(frozen=True, kw_only=True)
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
    context: Callable[[Scene], dict[str, Any]] | None = None
    ending: Callable[[Scene], str] | None = None
    """Words for the end of the game, where naming the winners would not do."""


BOARDS: dict[str, Board] = {}
"""By game. Each game's app adds its own."""


def board_for(game: str) -> Board:
    return BOARDS[read_game(game)]
