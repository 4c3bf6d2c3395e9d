"""Pin Pon!'s board: a picture for a child who cannot read, and a mirror of the road."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.definitions import Catalogue
from cards.web.language import say
from companion.games.pinpon import rules
from companion.games.pinpon.bots import whole_percent
from companion.games.pinpon.box import COLOURS, DEFAULT_DIE, FACES
from companion.games.pinpon.wording import FACE_NAMES, car_name
from companion.trackers.pinpon.state import PinPonState, PinPonTrackerView
from companion.tracking.board import Board, BrowserBoard, Position, Scene

_PARTS = "screens/pinpon/parts"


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


def _rules_data(catalogue: Catalogue) -> dict[str, Any]:
    return {
        "colours": COLOURS,
        "flame": rules.FLAME,
        "bell": rules.BELL,
        "first_fire": rules.FIRST_FIRE,
        "losing_fire": rules.LOSING_FIRE,
        "road_length": rules.ROAD_LENGTH,
        "station": rules.STATION,
        "steps": rules.STEPS,
        "default_die": DEFAULT_DIE,
    }


def _cars_of(colours: Sequence[str]) -> list[rules.Car]:
    return [*combinations(colours, 1), *combinations(colours, 2)]


def _pieces() -> dict[str, str]:
    faces = {face: render_to_string(f"{_PARTS}/face.html", {"face": face}) for face in FACES}
    cars = {
        _car_piece(car): render_to_string(f"{_PARTS}/car.html", {"colours": car})
        for car in _cars_of(COLOURS)
    }
    return {**faces, **cars}


def _car_piece(car: Sequence[str]) -> str:
    return "car:" + ",".join(colour for colour in COLOURS if colour in car)


def _car(car: Sequence[str]) -> dict[str, Any]:
    return {"colours": list(car), "name": say(car_name(tuple(car))), "piece": _car_piece(car)}


def _present(position: Position[PinPonState, PinPonTrackerView]) -> dict[str, Any]:
    view, die = position.view, position.setup.options["die"]
    road, outcome = view["road"], view["outcome"]
    is_mirrored = len(road) == rules.ROAD_LENGTH
    return {
        "fire": view["fire"],
        "losing_fire": rules.LOSING_FIRE,
        "scene": {outcome or ("waiting" if view["engine"] == rules.STATION else "away"): True},
        "ending_text": _ending(outcome) if position.finished else "",
        "die": view["die"],
        "die_name": view["die"] and say(FACE_NAMES[view["die"]]),
        "has_road": bool(road),
        "is_mirrored": is_mirrored,
        "road": [
            {
                **_car(card["colours"]),
                "place": place,
                "number": place + 1,
                "open": card["open"],
                "has_engine": place == view["engine"] and outcome != "won",
                "is_choice": place in view["choices"],
                "best_piece": f"best:{place}",
            }
            for place, card in enumerate(road)
        ],
        "places_to_fill": list(range(len(road) + 1, rules.ROAD_LENGTH + 1)),
        # The cars that a box with this die can be expected to hold.
        "garage": [_car(car) for car in _cars_of([c for c in COLOURS if c in die] or COLOURS[:3])],
        "roll_again": is_mirrored and view["choosing"] and not view["choices"],
        "wants_advice": is_mirrored and not position.finished,
        "chance_piece": "chance",
    }


def _ending(outcome: str | None) -> str:
    if outcome == "won":
        return gettext("The fire is out. Everyone wins!")
    if outcome == "lost":
        return gettext("The fire spread too far. Shall we try again?")
    return gettext("The game stopped before the end.")


def _advice(scene: Scene[PinPonState, PinPonTrackerView]) -> dict[str, str]:
    if scene.view["chance"] is None:
        return {}
    context = {
        "percent": whole_percent(scene.view["chance"]),
        "die_is_provisional": sorted(scene.setup.options["die"]) == sorted(DEFAULT_DIE),
    }
    return {
        "chance": render_to_string("screens/pinpon/tracker/chance.html", context),
        f"best:{scene.view['best_car']}": render_to_string("screens/pinpon/tracker/best.html"),
    }


BOARD = Board(
    template="screens/pinpon/tracker/board.html",
    summary=_("The house, the flames and the die, for little ones."),
    stylesheets=("css/pinpon.css", "css/board-pinpon.css"),
    scripts=("js/trackers/pinpon/controls.js",),
    fewest_players=rules.MIN_PLAYERS,
    most_players=rules.MAX_PLAYERS,
    options_form=PinPonOptions,
    browser=BrowserBoard(
        module="js/trackers/pinpon/index.js",
        rules_data=_rules_data,
        present=_present,
        pieces=_pieces,
        advice=_advice,
    ),
)
