"""An active Challenge, with how near a field is to it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from cards import labels
from cards.definitions import ChallengeKind, Element
from companion.games.poranduba.view_types import ProgressView
from companion.screens.poranduba.play_board.pieces import Piece

# The field of a card that each kind of Challenge adds up.
MEASURES = {ChallengeKind.COMBAT: "strength", ChallengeKind.ENDURANCE: "health"}


@dataclass(frozen=True, slots=True)
class Goal:
    piece: Piece
    kind: str
    kind_name: str
    text: str
    measure: str  # "strength", "health", or nothing when no number is added up
    measure_name: str
    have: int
    need: int
    elements: tuple[tuple[Element, bool], ...]  # a Toil's price, and whether each is on the field
    ready: bool
    status: str


def goal(progress: ProgressView, piece: Piece) -> Goal:
    card = piece.card
    kind = ChallengeKind(progress["kind"])
    measure = MEASURES.get(kind, "")
    price = card.challenge.elements if card.challenge else ()
    return Goal(
        piece=piece,
        kind=kind,
        kind_name=str(labels.KINDS[kind]),
        text=piece.text,
        measure=measure,
        measure_name=str(labels.FIELDS[measure]) if measure else "",
        have=progress["have"],
        need=progress["need"],
        elements=_ticked(price, progress["missing_elements"]),
        ready=progress["ready"],
        status=_status(progress),
    )


def _ticked(price: tuple[Element, ...], missing: list[str]) -> tuple[tuple[Element, bool], ...]:
    return tuple(
        (element, price[at:].count(element) > missing.count(element))
        for at, element in enumerate(price)
    )


def _status(progress: ProgressView) -> str:
    if progress["ready"]:
        return _("Within reach")
    if progress["all_or_nothing"]:
        return _("All-or-Nothing only")
    if progress["have"] >= progress["need"]:
        return _("Condition not met")
    return ""
