"""Scenes and boards made straight from a game, with no table in the database."""

import re
from functools import cache
from html import unescape

from django.test import RequestFactory
from django.utils.translation import get_language

from cards.definitions import Catalogue
from cards.web.json_codec import plain
from companion.play.screen import Player, Scene
from companion.screens.poranduba.play_board import SCREEN
from companion.tables.painting import compile_template, paint

NAMES = ("Ana", "Bia", "Caio", "Davi")


def scene_of(game, catalogue, seat, **more):
    fields = {
        "request": RequestFactory().get("/"),
        "catalogue": catalogue,
        "players": [Player(at, NAMES[at], is_you=at == seat) for at in range(game.players)],
        "version": 1,
        "seat": seat,
        "view": game.view(seat),
        "actions": game.legal_actions() if seat is not None and seat == game.to_act else (),
    }
    return Scene(**fields | more)


def scene_at(table, seat=0, **more):
    """For a table laid by the rules tests."""
    return scene_of(table.game, Catalogue(table.ids), seat, **more)


@cache
def _template(language):
    return compile_template(SCREEN.template, {})


def board(scene):
    frame = {
        "id": "table",
        "version": scene.version,
        "seat": scene.seat,
        "can_act": scene.can_act,
        "finished": scene.finished,
        "is_replay": scene.is_replay,
    }
    return paint(_template(get_language()), plain(SCREEN.context(scene) | frame), {})


def moves_in(html):
    return set(re.findall(r'name="action" value="([^"]+)"', html))


def words_in(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())
