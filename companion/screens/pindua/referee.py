"""Pindua's referee: set the five suns and see which moves are allowed.

It stores nothing. Its position travels in the address as `RYYRY`, or as `RYYRY-RRYRY` with the
pattern from before the last move.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from companion.games.pindua import rules
from companion.tables.painting import paint
from companion.tracking.board import board_for
from companion.tracking.kits import pieces_of, template_of

_OPENING = "RYRYR"


class Move(NamedTuple):
    name: str
    makes: str
    fault: str | None
    leads_to: str


class Referee(NamedTuple):
    table: str
    previous: str | None

    @property
    def suns(self) -> list[tuple[str, str]]:
        """Each sun, and the position that turning it by hand sets up."""
        flips = rules.OUTCOMES[self.table]
        return [(sun, flips[f"flip:{place}"]) for place, sun in enumerate(self.table)]

    @property
    def moves(self) -> list[Move]:
        # Hands are secret, so an undo is reported as such and the mover shows the card.
        return [
            Move(
                _name(move),
                made,
                rules.fault_of(self.table, made, self.previous, goals=()),
                f"{made}-{self.table}",
            )
            for move, made in rules.OUTCOMES[self.table].items()
        ]


def referee_for(position: str) -> Referee:
    table, _dash, previous = position.partition("-")
    if table not in rules.PATTERNS:
        return Referee(_OPENING, None)
    return Referee(table, previous if previous in rules.ONE_MOVE_AWAY[table] else None)


def _name(move: str) -> str:
    match [int(place) + 1 for place in move.split(":")[1:]]:
        case [place]:
            return _("Flip %(place)s") % {"place": place}
        case [left, right]:
            return _("Swap %(left)s and %(right)s") % {"left": left, "right": right}
    return _("Flip all")


def rules_data() -> dict[str, Any]:
    return {
        "opening": _OPENING,
        "moves": list(rules.OUTCOMES[_OPENING]),
        "outcomes": {table: list(made.values()) for table, made in rules.OUTCOMES.items()},
    }


def pieces() -> dict[str, str]:
    return {sun: render_to_string("screens/pindua/parts/sun.html", {"sun": sun}) for sun in "RY"}


def present(query: Mapping[str, str]) -> dict[str, Any]:
    referee = referee_for(query.get("referee", ""))
    words = {"R": _("red sun"), "Y": _("yellow sun")}
    return {
        "referee_open": bool(query.get("referee")),
        "table_suns": [
            {"number": place + 1, "sun": sun, "label": words[sun], "turned": turned}
            for place, (sun, turned) in enumerate(referee.suns)
        ],
        "moves": [
            {
                "number": place + 1,
                "name": move.name,
                "leads_to": move.leads_to,
                "makes": list(move.makes),
                "label": ", ".join(words[sun] for sun in move.makes),
                "verdict": move.fault or "allowed",
                "is": {move.fault or "allowed": True},
            }
            for place, move in enumerate(referee.moves)
        ],
    }


@require_safe
def referee_panel(request: HttpRequest, table_id: str) -> HttpResponse:
    board = board_for("pindua")
    template = template_of(board, "screens/pindua/tracker/referee.html")
    return HttpResponse(paint(template, present(request.GET.dict()), pieces_of(board)))
