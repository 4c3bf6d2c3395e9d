"""The Pin Pon! screen. Its players cannot read, so the pictures say all that the words do."""

from functools import partial
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from cards.web.language import say
from companion.games.pinpon.game import CLEAR
from companion.games.pinpon.rules import LOSING_FIRE
from companion.games.pinpon.wording import FACE_NAMES, car_name
from companion.play.screen import EventRecord, NarratedEvent, Offer, Scene, Screen, StartPage
from companion.screens.pinpon.tracker_board import DieFaces

# One for each seat, so that a child knows whose turn it is.
MASCOTS = ("cat", "fish", "bird", "turtle")


def _context(scene: Scene) -> dict[str, Any]:
    view = scene.view
    return {
        "road": [
            {
                **card,
                "action": action,
                "name": car_name(tuple(card["colours"])),
                "is_choice": action in scene.actions,
                "is_hint": scene.hint is not None and scene.hint.action == action,
            }
            for action, card in zip(CLEAR, view["road"], strict=True)
        ],
        "losing_fire": LOSING_FIRE,
        "crew": list(zip(scene.players, MASCOTS, strict=False)),
        "face_name": FACE_NAMES.get(view["die"]),
    }


def _narrate(scene: Scene, event: EventRecord) -> NarratedEvent | None:
    match event["type"]:
        case "rolled":
            if event["again"]:
                text = _("%(name)s rolled %(face)s, but no such car was left.")
            else:
                text = _("%(name)s rolled the die: %(face)s.")
            values = {"name": scene.name(event["seat"]), "face": say(FACE_NAMES[event["face"]])}
            die = partial(render_to_string, "screens/pinpon/play/rolling_die.html", dict(event))
            return NarratedEvent(
                text % values, 1200, die, early=True, teaser=_("The die is rolling…")
            )
        case "flame_added":
            return NarratedEvent(
                _("The fire grew to %(count)s flames.") % {"count": event["fire"]}, 700
            )
        case "cleared":
            car = say(car_name(tuple(scene.view["road"][event["place"]]["colours"])))
            values = {"name": scene.name(event["seat"]), "car": car}
            return NarratedEvent(_("%(name)s turned over the %(car)s.") % values, 500)
        case "engine_moved":
            return NarratedEvent(_("The fire engine drove on. Pin pon!"), 700)
    return None


def _prompt(scene: Scene) -> str:
    return _("Tap a car!") if scene.view["choosing"] else _("Roll the die!")


def _ending(scene: Scene) -> str:
    if scene.view["outcome"] == "won":
        return _("The engine got there and put the fire out.")
    if scene.view["result"]["reason"] == "conceded":
        return ""
    return _("The fire was quicker this time, but everyone is safe. Again?")


SCREEN = Screen(
    template="screens/pinpon/play/board.html",
    stylesheets=("css/pinpon.css", "css/play-pinpon.css"),
    scripts=("js/play/pinpon.js",),
    context=_context,
    narrate=_narrate,
    prompt=_prompt,
    ending=_ending,
    ending_picture="screens/pinpon/play/ending.html",
    offer=Offer(template="screens/pinpon/play/offer.html", stylesheets=("css/pinpon.css",)),
    start_page=StartPage(
        template="screens/pinpon/play/start.html",
        context=lambda given: {"die_menus": DieFaces().render("die", given.getlist("die"))},
        read_options=lambda posted: {"die": posted.getlist("die")} if "die" in posted else {},
    ),
    has_hands=False,
)
