"""Hands each part of a game to the layer that uses it. A game's `apps.py` calls `install`."""

from collections.abc import Sequence

from django.urls import URLPattern, URLResolver, include, path

from companion import games
from companion.play.screen import SCREENS, Screen
from companion.screens.rules.pages import RULES_PAGES, RulesPage
from companion.trackers import TRACKERS
from companion.trackers.protocol import AnyTracker
from companion.tracking.board import BOARDS, Board

urlpatterns: list[URLResolver] = []
"""The games' own routes, each in the namespace of its game's name."""


def install(
    spec: games.GameSpec,
    *,
    tracker: AnyTracker,
    board: Board,
    screen: Screen,
    rules: RulesPage,
    routes: Sequence[URLPattern] = (),
) -> None:
    games.register(spec)
    TRACKERS[spec.name] = tracker
    BOARDS[spec.name] = board
    SCREENS[spec.name] = screen
    RULES_PAGES[spec.name] = rules
    urlpatterns.append(path("", include((list(routes), spec.name))))
