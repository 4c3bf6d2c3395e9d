"""How a game's board plugs into the tracker's page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from django.forms import Form
from django.http import HttpRequest

from companion.tables.models import Table
from companion.trackers import read_game
from companion.trackers.protocol import Setup, State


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


def board_for(game: str) -> Board:
    board: Board = import_module(f"companion.screens.{read_game(game)}.tracker_board").BOARD
    return board
