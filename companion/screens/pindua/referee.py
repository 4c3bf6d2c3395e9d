"""Pindua's referee: set the five suns and see which moves are allowed.

It stores nothing. Its position travels in the address as `RYYRY`, or as `RYYRY-RRYRY` with the
pattern from before the last move.
"""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from companion.games.pindua import rules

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


@require_safe
def referee_panel(request: HttpRequest, table_id: str) -> HttpResponse:
    referee = referee_for(request.GET.get("referee", ""))
    return render(request, "screens/pindua/tracker/referee.html", {"referee": referee})
