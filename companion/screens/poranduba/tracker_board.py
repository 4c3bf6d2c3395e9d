"""Poranduba's board: the turn and the Challenges won, with each field and its advice a tap away."""

from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cards import labels
from cards.definitions import MAX_ATTRIBUTE, MAX_TARGET, Catalogue
from companion.games.poranduba.modes import MODES, SOLO, STANDARD, TEAMS, Mode, side_of, solo_score
from companion.screens.poranduba.tracker_advice import advice_pieces
from companion.screens.poranduba.tracker_fields import (
    ELEMENT_CHOICES,
    cards_data,
    icon_pieces,
    present_field,
)
from companion.trackers.poranduba.field_taps import MAX_FIELD_CARDS
from companion.trackers.poranduba.state import PorandubaState, PorandubaTrackerView
from companion.trackers.poranduba.tracker import mode_of
from companion.tracking.board import Board, BrowserBoard, Position

_SHARED_BOXES = {STANDARD.name: [0, 0], TEAMS.name: [0, 1, 0, 1]}


class PorandubaOptions(forms.Form):
    mode = forms.ChoiceField(
        label=pgettext_lazy("tracker option", "Mode"),
        choices=[
            (SOLO.name, pgettext_lazy("tracker option", "Solo")),
            (STANDARD.name, pgettext_lazy("tracker option", "Standard")),
            (TEAMS.name, pgettext_lazy("tracker option", "Teams")),
        ],
        initial=STANDARD.name,
        required=False,
        widget=forms.RadioSelect,
    )
    shared_box = forms.BooleanField(
        label=_("We share a deck (in Teams, one for each team)"), initial=False, required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["shared_box"].initial = self.initial.get("deck_of_seat") in list(
            _SHARED_BOXES.values()
        )

    def clean(self) -> dict[str, Any]:
        mode = self.cleaned_data.get("mode") or STANDARD.name
        boxes = _SHARED_BOXES.get(mode) if self.cleaned_data.get("shared_box") else None
        return {"mode": mode, "deck_of_seat": boxes}


def _rules_data(catalogue: Catalogue) -> dict[str, Any]:
    return {
        "modes": {name: _mode_data(mode) for name, mode in MODES.items()},
        "max_field_cards": MAX_FIELD_CARDS,
        "element_choices": ELEMENT_CHOICES,
        "cards": cards_data(catalogue),
    }


def _mode_data(mode: Mode) -> dict[str, Any]:
    seats = range(mode.players)
    return {
        "needed": mode.challenges_needed,
        "sides": [mode.seats_of(side) for side in range(mode.sides)],
        "side_of": [side_of(seat) for seat in seats],
        "partner": [mode.partner(seat) for seat in seats],
        "solo_scores": [solo_score(turn + 1) for turn in range(mode.last_turn or 0)],
        "shared_boxes": _SHARED_BOXES.get(mode.name),
    }


def _present(position: Position[PorandubaState, PorandubaTrackerView]) -> dict[str, Any]:
    setup, view, mode = position.setup, position.view, mode_of(position.setup)
    boxes, hasty = setup.options["deck_of_seat"], [each["side"] for each in view["warnings"]]
    seats = [
        {
            "index": seat,
            "number": seat + 1,
            "name": name,
            "side": side_of(seat),
            "won": view["won"][side_of(seat)],
            "active": seat == view["active_player"],
            "is_hasty": side_of(seat) in hasty,
            # Those who share a box share its Challenge, which is shown once.
            "shares_challenge": boxes.index(boxes[seat]) < seat,
            "holders": " + ".join(
                each for each, box in zip(setup.names, boxes, strict=True) if box == boxes[seat]
            ),
            **present_field(position, seat),
        }
        for seat, name in enumerate(setup.names)
    ]
    sides = [
        {
            "side": side,
            "won": won,
            "title": " + ".join(setup.names[seat] for seat in mode.seats_of(side)),
            "seats": [seats[seat] for seat in mode.seats_of(side)],
        }
        for side, won in enumerate(view["won"])
    ]
    in_use = any(seat["cards"] or seat["prospects"] for seat in seats)
    values = {
        "mode": mode.name,
        "is": {mode.name: True},
        "turn": min(view["turn"], mode.last_turn or view["turn"]),
        "needed": mode.challenges_needed,
        "pennants": list(range(mode.challenges_needed)),
        "seats": seats,
        "sides": sides,
        "halves": seats if mode is STANDARD else [],
        "solo_clock": [_solo_turn(turn + 1, view["turn"]) for turn in range(mode.last_turn or 0)],
        "hasty": [sides[side]["title"] for side in hasty],
        "fields_open": in_use or "find" in position.query,
        "wants_advice": (in_use or any(view["paused"])) and not position.finished,
        "cautions_piece": f"cautions:active:{view['active_player']}",
    }
    if mode is SOLO and position.finished:
        values["ending_text"] = _solo_ending(view["solo_score"], view["turn"])
    return values


def _solo_turn(turn: int, now: int) -> dict[str, Any]:
    points = solo_score(turn)
    worth = ngettext("%(points)s pt", "%(points)s pts", points) % {"points": points}
    return {"number": turn, "worth": worth, "now": turn == now, "past": turn < now}


def _solo_ending(score: int | None, turn: int) -> str:
    if score:
        return ngettext(
            "Three Challenges by turn %(turn)s: %(score)s point!",
            "Three Challenges by turn %(turn)s: %(score)s points!",
            score,
        ) % {"turn": turn, "score": score}
    if score == 0:
        return gettext("Turn seven is over, and the Challenges won this time.")
    return gettext("The game stopped before the end.")


BOARD = Board(
    template="screens/poranduba/tracker/board.html",
    summary=_("Turns, Challenges and, if you like, the fields."),
    stylesheets=(
        "css/suggest.css",
        "css/scanner.css",
        "css/board-poranduba.css",
        "css/board-poranduba-fields.css",
    ),
    scripts=("js/catalogue/suggest.js", "js/trackers/poranduba/controls.js"),
    fewest_players=SOLO.players,
    most_players=TEAMS.players,
    options_form=PorandubaOptions,
    seats_for=lambda options: MODES[options.get("mode") or STANDARD.name].players,
    names_decks=True,
    teams=tuple(side_of(seat) + 1 for seat in range(TEAMS.players)),
    browser=BrowserBoard(
        module="js/trackers/poranduba/index.js",
        rules_data=_rules_data,
        present=_present,
        constants={
            "no_cards": [],
            "elements": labels.ELEMENTS,
            "most": {"attribute": MAX_ATTRIBUTE, "target": MAX_TARGET},
        },
        pieces=icon_pieces,
        advice=advice_pieces,
        half_template="screens/poranduba/tracker/half.html",
    ),
)
