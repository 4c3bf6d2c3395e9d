"""What a phone needs in order to keep one game's score by itself."""

from functools import cache, lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language

from cards.definitions import Catalogue
from cards.web.language import say
from companion.games import spec_of
from companion.tables.painting import Node, compile_template
from companion.trackers import tools
from companion.trackers.player_names import MAX_NAME_LENGTH
from companion.tracking.board import Board, board_for

TIMER_SECONDS = (30, 60, 120, 300, 600, 1200, 1800)
LOG_LINES_SHOWN = 8


def template_of(board: Board, name: str = "tracking/live.html") -> list[Node]:
    return _template(board, name, get_language())


def pieces_of(board: Board) -> dict[str, str]:
    return _pieces(board, get_language())


def painting_kit(game: str) -> dict[str, Any] | None:
    board = board_for(game)
    if board.browser is None:
        return None
    return {
        "module": static(board.browser.module),
        "emblem": render_to_string("tables/emblem.html", {"spec": spec_of(game)}),
        "template": template_of(board),
        "pieces": pieces_of(board),
    }


def start_kit(game: str, catalogue: Catalogue) -> dict[str, Any] | None:
    if (browser := board_for(game).browser) is None:
        return None
    return {"game": game, "module": static(browser.module), "data": rules_data(game, catalogue)}


@lru_cache(maxsize=64)
def rules_data(game: str, catalogue: Catalogue) -> dict[str, Any]:
    """The same in every language, since a phone stores it with the game."""
    browser, spec = board_for(game).browser, spec_of(game)
    return {
        **(browser.rules_data(catalogue) if browser else {}),
        "title": spec.title,
        "cooperative": spec.cooperative,
        "rivals_may_tie": spec.rivals_may_tie,
        "hand_shapes": tools.HAND_SHAPES,
        "max_name_length": MAX_NAME_LENGTH,
        "log_lines_shown": LOG_LINES_SHOWN,
    }


@cache
def _template(board: Board, name: str, language: str) -> list[Node]:
    timers = [
        {
            "seconds": each,
            "face": f"{each // 60}:{each % 60:02}",
            "says": say(tools.describe_timer(each)),
        }
        for each in TIMER_SECONDS
    ]
    constants = board.browser.constants if board.browser else {}
    return compile_template(name, {**constants, "board": board, "timers": timers})


@cache
def _pieces(board: Board, language: str) -> dict[str, str]:
    return board.browser.pieces() if board.browser else {}
