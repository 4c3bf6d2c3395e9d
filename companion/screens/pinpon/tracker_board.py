"""Pin Pon!'s board: a picture for a child who cannot read, and a mirror of the road."""

from itertools import combinations
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.web.language import say
from companion.games.pinpon import rules
from companion.games.pinpon.bots import whole_percent
from companion.games.pinpon.box import COLOURS, DEFAULT_DIE, FACES
from companion.games.pinpon.wording import FACE_NAMES, car_name
from companion.tracking.board import Board, Scene


class DieFaces(forms.SelectMultiple):
    """One menu for each side of the die."""

    template_name = "screens/pinpon/tracker/die_faces.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        sides = [*(value or ()), *DEFAULT_DIE[len(value or ()) :]][: len(DEFAULT_DIE)]
        return {"name": name, "sides": sides, "faces": FACE_NAMES}

    def id_for_label(self, id_: str, index: str = "0") -> str:
        return "die-side-1"


class PinPonOptions(forms.Form):
    die = forms.MultipleChoiceField(
        label=_("The die"),
        choices=[(face, face) for face in FACES],
        initial=DEFAULT_DIE,
        required=False,
        widget=DieFaces,
    )

    def clean_die(self) -> list[str] | None:
        return self.cleaned_data["die"] or None


def _kinds_of_car(die: list[str]) -> list[dict[str, Any]]:
    """The cars that a box with this die can be expected to hold."""
    colours = [colour for colour in COLOURS if colour in die] or list(COLOURS[:3])
    cars: list[rules.Car] = [*combinations(colours, 1), *combinations(colours, 2)]
    return [{"colours": list(car), "name": car_name(car)} for car in cars]


def _context(scene: Scene) -> dict[str, Any]:
    view, die = scene.view, scene.setup.options["die"]
    road = [{**card, "name": car_name(tuple(card["colours"]))} for card in view["road"]]
    return {
        "faces": {face: say(FACE_NAMES[face]) for face in die},
        "sides": " ".join(die),
        "die_is_provisional": sorted(die) == sorted(DEFAULT_DIE),
        "losing_fire": rules.LOSING_FIRE,
        "road": road,
        "engine_away": view["engine"] != rules.STATION,
        "places_to_fill": range(len(road) + 1, rules.ROAD_LENGTH + 1),
        "kinds_of_car": _kinds_of_car(die),
        "percent": None if view["chance"] is None else whole_percent(view["chance"]),
    }


def _ending(scene: Scene) -> str:
    if scene.view["outcome"] == "won":
        return gettext("The fire is out. Everyone wins!")
    if scene.view["outcome"] == "lost":
        return gettext("The fire spread too far. Shall we try again?")
    return gettext("The game stopped before the end.")


BOARD = Board(
    template="screens/pinpon/tracker/board.html",
    summary=_("The house, the flames and the die, for little ones."),
    stylesheets=("css/pinpon.css", "css/board-pinpon.css"),
    scripts=("js/boards/pinpon.js",),
    fewest_players=rules.MIN_PLAYERS,
    most_players=rules.MAX_PLAYERS,
    options_form=PinPonOptions,
    context=_context,
    ending=_ending,
)
