"""Poranduba's board: the turn and the Challenges won, with each field and its advice a tap away."""

from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from companion.games.poranduba.modes import MODES, SOLO, STANDARD, TEAMS, Mode, solo_score
from companion.screens.poranduba.tracker_fields import fields_context
from companion.trackers.poranduba.tracker import mode_of
from companion.tracking.board import Board, Scene

# How far a phone with no connection can follow whose turn it is.
_TURNS_LISTED = 40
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


def _turn_order(scene: Scene, mode: Mode) -> list[dict[str, Any]]:
    turn, first_seat = scene.view["turn"], scene.state["first_seat"]
    nearby = range(max(1, turn - _TURNS_LISTED), turn + _TURNS_LISTED)
    return [
        {
            "index": seat,
            "name": name,
            "turns": " ".join(str(n) for n in nearby if mode.seat_on_turn(n, first_seat) == seat),
        }
        for seat, name in enumerate(scene.setup.names)
    ]


def _context(scene: Scene) -> dict[str, Any]:
    mode = mode_of(scene.setup)
    seats = _turn_order(scene, mode)
    return {
        "seats": seats,
        "sides": [
            {"index": side, "won": won, "seats": [seats[seat] for seat in mode.seats_of(side)]}
            for side, won in enumerate(scene.view["won"])
        ],
        "pennants": range(mode.challenges_needed),
        "solo_clock": [(turn, solo_score(turn)) for turn in range(1, (mode.last_turn or 0) + 1)],
        "turn_shown": min(scene.view["turn"], mode.last_turn or scene.view["turn"]),
        **fields_context(scene),
    }


def _ending(scene: Scene) -> str:
    """Solo has a score. In the other modes the frame names the winners."""
    if mode_of(scene.setup) is not SOLO:
        return ""
    if score := scene.view["solo_score"]:
        return ngettext(
            "Three Challenges by turn %(turn)s: %(score)s point!",
            "Three Challenges by turn %(turn)s: %(score)s points!",
            score,
        ) % {"turn": scene.view["turn"], "score": score}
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
    scripts=("js/catalogue/suggest.js", "js/boards/poranduba.js"),
    fewest_players=SOLO.players,
    most_players=TEAMS.players,
    options_form=PorandubaOptions,
    seats_for=lambda options: MODES[options.get("mode") or STANDARD.name].players,
    names_decks=True,
    context=_context,
    ending=_ending,
)
