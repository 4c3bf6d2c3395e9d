"""The Pindua screen."""

from functools import partial
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.games.pindua import rules
from companion.play.screen import EventRecord, NarratedEvent, Offer, Scene, Screen, StartPage


def _places(action: str) -> list[int]:
    """The table cards that a move touches."""
    if action == "flip-all":
        return list(range(rules.TABLE_CARDS))
    return [int(place) for place in action.split(":")[1:]]


def _name_move(action: str) -> str:
    numbers = [place + 1 for place in _places(action)]
    if action == "flip-all":
        return _("Flip all")
    if len(numbers) == 1:
        return _("Flip sun %(number)s") % {"number": numbers[0]}
    return _("Swap suns %(one)s and %(other)s") % {"one": numbers[0], "other": numbers[1]}


def _goal(pattern: str, table: str) -> dict[str, Any]:
    suns = [{"sun": sun, "differs": sun != laid} for sun, laid in zip(pattern, table, strict=True)]
    points = rules.POINTS[pattern]
    return {"pattern": pattern, "suns": suns, "points": points, "is_laid": pattern == table}


def _context(scene: Scene) -> dict[str, Any]:
    view, table = scene.view, scene.view["table"]
    moved = [_places(event["action"]) for event in scene.events if event["type"] == "moved"]
    hinted = _places(scene.hint.action) if scene.hint else []
    return {
        "suns": [
            {"sun": sun, "was_moved": bool(moved) and place in moved[0], "is_hint": place in hinted}
            for place, sun in enumerate(table)
        ],
        "hand": view["hand"] and _goal(view["hand"], table),
        "shared": [_goal(pattern, table) for pattern in view["shared"]],
        "standings": list(zip(scene.players, view["scores"], strict=True)),
        "moves": [(action, _name_move(action)) for action in scene.actions],
        "hint_name": scene.hint and _name_move(scene.hint.action),
    }


def _narrate(scene: Scene, event: EventRecord) -> NarratedEvent | None:
    match event["type"]:
        case "moved":
            is_own = event["seat"] == scene.seat and not scene.is_replay
            return NarratedEvent(
                _moved(scene.name(event["seat"]), event["action"]),
                700 if is_own else 1100,
                sound="card",
            )
        case "scored":
            return _scored(scene, event)
        case "round_started":
            return NarratedEvent(_("Round %(number)s began.") % {"number": event["round"]}, 1200)
    return None


def _moved(name: str, action: str) -> str:
    numbers = [place + 1 for place in _places(action)]
    if action == "flip-all":
        return _("%(name)s flipped all five.") % {"name": name}
    if len(numbers) == 1:
        return _("%(name)s flipped sun %(number)s.") % {"name": name, "number": numbers[0]}
    values = {"name": name, "one": numbers[0], "other": numbers[1]}
    return _("%(name)s swapped suns %(one)s and %(other)s.") % values


def _scored(scene: Scene, event: EventRecord) -> NarratedEvent:
    points, name = event["points"], scene.name(event["seat"])
    if event["from"] == "hand":
        text = ngettext(
            "%(name)s completed a hand card: %(count)s point.",
            "%(name)s completed a hand card: %(count)s points.",
            points,
        )
    else:
        text = ngettext(
            "%(name)s completed the shared card: %(count)s point.",
            "%(name)s completed the shared card: %(count)s points.",
            points,
        )
    context = {"pattern": event["card"], "points": points, "name": name}
    prize = partial(render_to_string, "screens/pindua/play/prize.html", context)
    return NarratedEvent(text % {"name": name, "count": points}, 1300, prize, sound="point")


def _ending(scene: Scene) -> str:
    standings = sorted(
        zip(scene.view["scores"], scene.players, strict=True), key=lambda each: -each[0]
    )
    return " · ".join(f"{player.name} {score}" for score, player in standings)


SCREEN = Screen(
    template="screens/pindua/play/board.html",
    stylesheets=("css/pindua-suns.css", "css/play-pindua.css"),
    scripts=("js/play/pindua.js",),
    context=_context,
    narrate=_narrate,
    ending=_ending,
    offer=Offer(template="screens/pindua/play/offer.html", stylesheets=("css/pindua-suns.css",)),
    start_page=StartPage(
        template="screens/pindua/play/start.html",
        read_options=lambda posted: (
            {"match_to": rules.PUBLISHED_MATCH} if "match" in posted else {}
        ),
    ),
)
