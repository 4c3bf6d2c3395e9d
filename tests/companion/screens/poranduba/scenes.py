"""Scenes and boards made straight from a game, with no table in the database."""

import re
from html import unescape

from django.template.loader import render_to_string
from django.test import RequestFactory

from cards.definitions import Catalogue
from companion.play.screen import Player, Scene
from companion.screens.poranduba.play_board import SCREEN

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


def board(scene):
    frame = {"scene": scene, "view": scene.view, "can_act": scene.can_act}
    return render_to_string(SCREEN.template, SCREEN.context(scene) | frame)


def moves_in(html):
    return set(re.findall(r'name="action" value="([^"]+)"', html))


def words_in(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())
