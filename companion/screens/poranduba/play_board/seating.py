"""Who sits where, and what lies in front of each of them. The viewer is at the near edge."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy
from msgspec import Struct

from companion.games.poranduba.fields import FIELD_LIMIT
from companion.games.poranduba.modes import STEPS
from companion.games.poranduba.view_types import SeatView, ShownCard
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
_HAND_ROWS = {6: "by-six", 7: "by-four", 8: "by-four"}


class Side(Struct):
    """What partners share."""

    index: int
    name: str
    short_name: str
    won: list[Piece]
    won_count: int
    to_win: list[int]
    needed: int
    beleleu: list[Piece]  # the top card first
    beleleu_count: int


class Place(Struct):
    index: int
    name: str
    is_own: bool
    on_turn: bool
    field: list[Piece]
    empty_slots: list[int]
    hand: list[Piece]
    hand_is_hidden: bool
    backs: list[int]
    hand_rows: str  # a modifier of .hand
    hand_count: int
    deck_count: int
    challenge_deck_count: int
    goal: Goal | None
    shows_challenge: bool  # a shared Challenge is drawn once
    hindrances: list[str]


class Step(Struct):
    name: str
    is_current: bool


class Layout(Struct):
    near: Place
    partner: Place | None
    opponents: list[Place]
    sides: list[Side]  # the viewer's first
    steps: list[Step]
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
        steps=[Step(str(STEP_NAMES[step]), step == position.view["step"]) for step in STEPS],
        tray=pieces.lay(_candidates_by_kind(position), "tray") if fetches else [],
    )


def _candidates_by_kind(position: Position) -> list[ShownCard]:
    def order(ref: ShownCard) -> tuple[str, str]:
        card = position.card(ref)
        return card.element or "~", card.name

    return sorted(position.decision["candidates"], key=order)


def _place(position: Position, pieces: Pieces, index: int, shows_challenge: bool) -> Place:
    seat = position.seats[index]
    hand, challenge, progress = seat["hand"], seat["challenge"], seat["progress"]
    active = None
    if challenge and progress:
        active = goal(progress, position.card(challenge), pieces.piece(challenge, "challenge"))
    return Place(
        index=index,
        name=position.scene.name(index),
        is_own=index == position.scene.seat and not position.scene.is_replay,
        on_turn=index == position.view["active_seat"] and not position.view["result"],
        field=pieces.lay(seat["field"], "field", f"hand-{index}"),
        empty_slots=[*range(FIELD_LIMIT - len(seat["field"]))],
        hand=pieces.lay(hand or (), "hand", f"deck-{index}"),
        hand_is_hidden=hand is None,
        backs=[*range(seat["hand_count"])] if hand is None else [],
        hand_rows=_HAND_ROWS.get(seat["hand_count"], ""),
        hand_count=seat["hand_count"],
        deck_count=seat["deck_count"],
        challenge_deck_count=seat["challenge_deck_count"],
        goal=active,
        shows_challenge=shows_challenge and active is not None,
        hindrances=_hindrances(seat),
    )


def _hindrances(seat: SeatView) -> list[str]:
    found = [
        seat["paused"]["challenge"] and _("Paused: no Challenge"),
        seat["paused"]["play"] and _("Paused: no cards"),
        "hand_toll" in seat["tolls"] and _("Toll on Folk"),
        "field_toll" in seat["tolls"] and _("Toll on Lore"),
    ]
    return [str(words) for words in found if words]


def _side(position: Position, pieces: Pieces, members: list[int]) -> Side:
    seat, needed = position.seats[members[0]], position.view["challenges_needed"]
    joint = pgettext("between partners’ names", " and ")
    return Side(
        index=seat["side"],
        name=joint.join(map(position.scene.name, members)),
        short_name=_short_name(position, members),
        won=pieces.lay(seat["won_cards"], "won"),
        won_count=seat["won"],
        to_win=[*range(needed - seat["won"])],
        needed=needed,
        beleleu=pieces.lay(reversed(seat["beleleu"]), "beleleu"),
        beleleu_count=len(seat["beleleu"]),
    )


def _short_name(position: Position, members: list[int]) -> str:
    if position.scene.seat is None or position.scene.is_replay:
        return position.scene.name(members[0])
    if position.near_seat in members:
        return pgettext("a team", "Us")
    return pgettext("a team", "Them")
