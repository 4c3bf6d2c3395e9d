"""Pindua's board: the standings, a button for each kind of card, and the referee."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.definitions import Catalogue
from companion.games.pindua import rules
from companion.screens.pindua import referee
from companion.trackers.pindua.state import PinduaState, PinduaTrackerView
from companion.tracking.board import Board, BrowserBoard, Position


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


def _rules_data(catalogue: Catalogue) -> dict[str, Any]:
    players = range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1)
    return {
        "points_by_suns": rules.POINTS_BY_SUNS,
        "cards_by_suns": rules.CARDS_BY_SUNS,
        "opening_pile": {count: rules.opening_pile(count) for count in players},
        "referee": referee.rules_data(),
    }


def _present(position: Position[PinduaState, PinduaTrackerView]) -> dict[str, Any]:
    view, scores = position.view, position.view["scores"]
    places = [1 + sum(other > score for other in scores) for score in scores]
    players = [
        {
            "index": player,
            "name": name,
            "score": scores[player],
            "place": places[player] if any(scores) else None,
            "leading": any(scores) and places[player] == 1,
            "cards": [
                {"suns": suns, "points": points, "count": view["cards"][player][str(suns)]}
                for suns, points in rules.POINTS_BY_SUNS.items()
            ],
        }
        for player, name in enumerate(position.setup.names)
    ]
    return {
        "round": view["round"],
        "cards_left": view["cards_left"],
        "round_over": view["round_over"],
        "warnings": view["warnings"],
        # While the game is on, rows stay where thumbs expect them.
        "standings": sorted(players, key=lambda row: -row["score"])
        if position.finished
        else players,
        "halves": players if len(players) == 2 else [],
        "match_to": position.setup.options["match_to"],
        **referee.present(position.query),
    }


BOARD = Board(
    template="screens/pindua/tracker/board.html",
    summary=_("One tap for each card of suns."),
    stylesheets=("css/pindua-suns.css", "css/board-pindua.css"),
    fewest_players=rules.MIN_PLAYERS,
    most_players=rules.MAX_PLAYERS,
    options_form=PinduaOptions,
    browser=BrowserBoard(
        module="js/trackers/pindua/index.js",
        rules_data=_rules_data,
        present=_present,
        pieces=referee.pieces,
        half_template="screens/pindua/tracker/half.html",
    ),
)
