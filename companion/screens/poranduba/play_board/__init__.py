"""Poranduba on screen. Everything shown is read from one seat's view; no rule lives here."""

from typing import Any

from companion.play.screen import Scene, Screen, StartPage
from companion.screens.poranduba import daily, guided, starting, undo_rule
from companion.screens.poranduba.play_board import (
    caveats,
    choices,
    coaching,
    narration,
    questions,
    recap,
    seating,
    solo_clock,
    trickery,
)
from companion.screens.poranduba.play_board.position import Position


def board_context(scene: Scene) -> dict[str, Any]:
    position = Position(scene)
    lesson = coaching.lesson(position)
    advised = position.hinted["cards"] if position.hinted else lesson.cards if lesson else ()
    layout, offer = seating.lay_out(position, advised), choices.offer(position)
    task, purrinha = trickery.task(position), trickery.purrinha(position)
    return {
        "mode": position.view["mode"],
        "guided": scene.guided,
        "layout": layout,
        "clock": solo_clock.clock(position.view),
        "question": questions.question(position),
        "effect_on_offer": questions.effect_on_offer(position),
        "hint_detail": questions.advised_effect(position),
        "offer": offer,
        "task": task,
        "fists": purrinha,
        "is_busy": bool(layout.tray or task or purrinha),
        "lesson": lesson,
        "lesson_asks": bool(lesson and lesson.topic != "respond" and offer.buttons),
        "caveats": caveats.caveats(position),
    }


SCREEN = Screen(
    template="screens/poranduba/play/board.html",
    painted=True,
    stylesheets=(
        "css/play-poranduba-cloth.css",
        "css/play-poranduba-desk.css",
        "css/play-poranduba-goal.css",
        "css/play-poranduba-piece.css",
        "css/play-poranduba-dock.css",
        "css/play-poranduba-small-games.css",
        "css/play-poranduba-reader.css",
        "css/play-poranduba-stage.css",
    ),
    scripts=("js/play/poranduba/board.js",),
    context=board_context,
    narrate=narration.narrate,
    ending=narration.ending,
    prompt=questions.headline,
    awaiting=questions.awaiting,
    recap=recap.recap,
    undo_rule=undo_rule.UNDO_RULE,
    guided=guided.GUIDED,
    offer=starting.OFFER,
    start_page=StartPage(template="screens/poranduba/play/start.html"),
    daily=daily.DEAL,
    wide=True,
)
