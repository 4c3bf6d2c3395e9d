"""Pindua's board: the standings, a button for each kind of card, and the referee."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from companion.games.pindua import rules
from companion.screens.pindua.referee import referee_for
from companion.tracking.board import Board, Scene


class PinduaOptions(forms.Form):
    match_to = forms.TypedChoiceField(
        label=_("Length of the game"),
        choices=[("", _("One round")), (rules.PUBLISHED_MATCH, _("Rounds up to 32 points"))],
        coerce=int,
        empty_value=None,
        initial="",
        required=False,
        widget=forms.RadioSelect,
    )


def _context(scene: Scene) -> dict[str, Any]:
    scores = scene.view["scores"]
    standings = [
        {
            "index": player,
            "name": name,
            "score": scores[player],
            "place": 1 + sum(other > scores[player] for other in scores),
            "cards": [
                {
                    "suns": suns,
                    "key": str(suns),
                    "points": points,
                    "count": scene.view["cards"][player][str(suns)],
                }
                for suns, points in rules.POINTS_BY_SUNS.items()
            ],
        }
        for player, name in enumerate(scene.setup.names)
    ]
    # While the game is on, rows stay where thumbs expect them.
    if scene.view["finished"]:
        standings.sort(key=lambda row: row["place"])
    return {
        "standings": standings,
        "anyone_scored": any(scores),
        "match_to": scene.setup.options["match_to"],
        "referee": referee_for(scene.request.GET.get("referee", "")),
    }


BOARD = Board(
    template="screens/pindua/tracker/board.html",
    summary=_("One tap for each card of suns."),
    stylesheets=("css/pindua-suns.css", "css/board-pindua.css"),
    fewest_players=rules.MIN_PLAYERS,
    most_players=rules.MAX_PLAYERS,
    options_form=PinduaOptions,
    context=_context,
)
