"""Who sits where, and what lies in front of each of them. The viewer is at the near edge."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from companion.games.poranduba.fields import FIELD_LIMIT
from companion.games.poranduba.modes import STEPS
from companion.games.poranduba.view_types import SeatView
from companion.screens.poranduba.play_board.goals import Goal, goal
from companion.screens.poranduba.play_board.pieces import Piece, Pieces
from companion.screens.poranduba.play_board.position import Position

STEP_NAMES = {
    "draw": pgettext_lazy("step of a turn", "Draw"),
    "action": pgettext_lazy("step of a turn", "Action"),
    "challenge": pgettext_lazy("step of a turn", "Challenge"),
    "result": pgettext_lazy("step of a turn", "Result"),
    "wrap_up": pgettext_lazy("step of a turn", "Wrap-up"),
}


@dataclass(frozen=True, slots=True)
class Side:
    """What partners share."""

    index: int
    name: str
    short_name: str
    won: tuple[Piece, ...]
    to_win: range
    needed: int
    beleleu: tuple[Piece, ...]  # the top card first


@dataclass(frozen=True, slots=True)
class Place:
    index: int
    name: str
    on_turn: bool
    field: list[Piece]
    empty_slots: range
    hand: list[Piece] | None
    hand_count: int
    deck_count: int
    challenge_deck_count: int
    goal: Goal | None
    shows_challenge: bool  # a shared Challenge is drawn once
    hindrances: list[str]

    @property
    def backs(self) -> range:
        return range(self.hand_count)


@dataclass(frozen=True, slots=True)
class Layout:
    near: Place
    partner: Place | None
    opponents: list[Place]
    sides: list[Side]  # the viewer's first
    steps: list[tuple[str, bool]]
    solo_turns: range
    tray: list[Piece]  # cards to choose from that are not laid out on the table


def lay_out(position: Position, advised: Collection[int]) -> Layout:
    """`advised` are the cards that a hint or a lesson points at."""
    pieces, count = Pieces(position, advised), len(position.seats)
    order = [(position.near_seat + step) % count for step in range(count)]
    allies = [seat for seat in order if position.seats[seat]["side"] == position.near["side"]]
    opponents = [seat for seat in order if seat not in allies]
    boxes: dict[int, int] = {}
    for seat in allies + opponents:
        boxes.setdefault(position.seats[seat]["box"], seat)
    places = {seat: _place(position, pieces, seat, seat in boxes.values()) for seat in order}
    fetches = position.options and position.kind in ("search", "rescue")
    return Layout(
        near=places[position.near_seat],
        partner=places[allies[1]] if len(allies) > 1 else None,
        opponents=[places[seat] for seat in opponents],
        sides=[_side(position, pieces, seats) for seats in (allies, opponents) if seats],
        steps=[(str(STEP_NAMES[step]), step == position.view["step"]) for step in STEPS],
        solo_turns=range(1, (position.view["last_turn"] or 0) + 1),
        tray=_by_kind(pieces.lay(position.decision["candidates"], "tray")) if fetches else [],
    )


def _by_kind(tray: list[Piece]) -> list[Piece]:
    return sorted(tray, key=lambda piece: (piece.card.element or "~", piece.card.name))


def _place(position: Position, pieces: Pieces, index: int, shows_challenge: bool) -> Place:
    seat = position.seats[index]
    hand, challenge, progress = seat["hand"], seat["challenge"], seat["progress"]
    active = pieces.piece(challenge, "challenge") if challenge else None
    return Place(
        index=index,
        name=position.scene.name(index),
        on_turn=index == position.view["active_seat"] and not position.view["result"],
        field=pieces.lay(seat["field"], "field", f"hand-{index}"),
        empty_slots=range(FIELD_LIMIT - len(seat["field"])),
        hand=None if hand is None else pieces.lay(hand, "hand", f"deck-{index}"),
        hand_count=seat["hand_count"],
        deck_count=seat["deck_count"],
        challenge_deck_count=seat["challenge_deck_count"],
        goal=goal(progress, active) if progress and active else None,
        shows_challenge=shows_challenge,
        hindrances=_hindrances(seat),
    )


def _hindrances(seat: SeatView) -> list[str]:
    found = [
        (seat["paused"]["challenge"], _("Paused: no Challenge")),
        (seat["paused"]["play"], _("Paused: no cards")),
        ("hand_toll" in seat["tolls"], _("Toll on Folk")),
        ("field_toll" in seat["tolls"], _("Toll on Lore")),
    ]
    return [words for applies, words in found if applies]


def _side(position: Position, pieces: Pieces, members: list[int]) -> Side:
    seat, needed = position.seats[members[0]], position.view["challenges_needed"]
    joint = pgettext("between partners’ names", " and ")
    return Side(
        index=seat["side"],
        name=joint.join(map(position.scene.name, members)),
        short_name=_short_name(position, members),
        won=tuple(pieces.lay(seat["won_cards"], "won")),
        to_win=range(needed - seat["won"]),
        needed=needed,
        beleleu=tuple(pieces.lay(reversed(seat["beleleu"]), "beleleu")),
    )


def _short_name(position: Position, members: list[int]) -> str:
    if position.scene.seat is None or position.scene.is_replay:
        return position.scene.name(members[0])
    if position.near_seat in members:
        return pgettext("a team", "Us")
    return pgettext("a team", "Them")
