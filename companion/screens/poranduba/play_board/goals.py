"""An active Challenge, with how near a field is to it."""

from django.utils.translation import gettext as _
from msgspec import Struct

from cards import labels
from cards.definitions import Card, ChallengeKind, Element
from companion.games.poranduba.view_types import ProgressView
from companion.screens.poranduba.play_board.pieces import Piece

# The field of a card that each kind of Challenge adds up.
MEASURES = {ChallengeKind.COMBAT: "strength", ChallengeKind.ENDURANCE: "health"}


class Price(Struct):
    """One element of a Toil."""

    icon: str
    label: str
    is_there: bool


class Goal(Struct):
    piece: Piece
    kind_name: str
    measure: str  # "strength", "health", or nothing when no number is added up
    measure_name: str
    have: int
    need: int
    elements: list[Price]
    ready: bool
    status: str


def goal(progress: ProgressView, card: Card, piece: Piece) -> Goal:
    kind = ChallengeKind(progress["kind"])
    measure = MEASURES.get(kind, "")
    price = card.challenge.elements if card.challenge else ()
    return Goal(
        piece=piece,
        kind_name=str(labels.KINDS[kind]),
        measure=measure,
        measure_name=str(labels.FIELDS[measure]) if measure else "",
        have=progress["have"],
        need=progress["need"],
        elements=_ticked(price, progress["missing_elements"]),
        ready=progress["ready"],
        status=_status(progress),
    )


def _ticked(price: tuple[Element, ...], missing: list[str]) -> list[Price]:
    return [
        Price(
            icon=f"element-{element}",
            label=str(labels.ELEMENTS[element]),
            is_there=price[at:].count(element) > missing.count(element),
        )
        for at, element in enumerate(price)
    ]


def _status(progress: ProgressView) -> str:
    if progress["ready"]:
        return _("Within reach")
    if progress["all_or_nothing"]:
        return _("All-or-Nothing only")
    if progress["have"] >= progress["need"]:
        return _("Condition not met")
    return ""
