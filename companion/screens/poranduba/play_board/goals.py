"""An active Challenge, with how near a field is to it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from cards import labels
from cards.art.face import face_of
from cards.definitions import Card, ChallengeKind, Element
from cards.rules_text import rules_lines
from companion.games.protocol import Record
from companion.screens.poranduba.play_board.pieces import Piece
from companion.screens.poranduba.play_board.position import Position, ids_of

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
    have_mark: str
    need_mark: str
    elements: tuple[tuple[Element, bool], ...]  # a Toil's price, and whether each is on the field
    ready: bool
    status: str


def goal(position: Position, seat: Record, piece: Piece) -> Goal:
    progress, card = seat["progress"], piece.card
    kind = ChallengeKind(progress["kind"])
    measure = MEASURES.get(kind, "")
    price = card.challenge.elements if card.challenge else ()
    return Goal(
        piece=piece,
        kind=kind,
        kind_name=str(labels.KINDS[kind]),
        text=_text(card),
        measure=measure,
        measure_name=str(labels.FIELDS[measure]) if measure else "",
        have=progress["have"],
        need=progress["need"],
        have_mark=position.mark(ids_of(seat["field"]), measure),
        need_mark=position.mark([piece.id], "target", "elements"),
        elements=_ticked(price, progress["missing_elements"]),
        ready=progress["ready"],
        status=_status(progress),
    )


def _text(card: Card) -> str:
    """A small screen cuts this short, so a condition, which no figure shows, goes first."""
    fields = (line.field for line in rules_lines(card))
    lines = zip(fields, face_of(card).lines, strict=True)
    return " ".join(text for _field, text in sorted(lines, key=lambda line: line[0] != "condition"))


def _ticked(price: tuple[Element, ...], missing: list[str]) -> tuple[tuple[Element, bool], ...]:
    return tuple(
        (element, price[at:].count(element) > missing.count(element))
        for at, element in enumerate(price)
    )


def _status(progress: Record) -> str:
    if progress["ready"]:
        return _("Within reach")
    if progress["all_or_nothing"]:
        return _("All-or-Nothing only")
    if progress["have"] >= progress["need"]:
        return _("Condition not met")
    return ""
