"""What Poranduba's tracker stores and shows."""

from typing import Literal, NotRequired, TypedDict


class FieldEntry(TypedDict):
    id: str
    slug: str
    spent: bool  # its Persistence is used up


class Printed(TypedDict, total=False):
    """Values that the players read off a printed card."""

    strength: int
    health: int
    target: int
    elements: list[str]


class PorandubaState(TypedDict):
    turn: int
    first_seat: int
    won: list[int]  # by side
    paused: list[bool]
    fields: list[list[FieldEntry]]
    challenges: list[str | None]  # by box
    printed: dict[str, Printed]  # by slug
    # Games stored by release 0.1.0 lack the rest.
    turn_wins: NotRequired[list[int]]  # the side of each Challenge won in this turn
    losses: NotRequired[int]
    unpaid: NotRequired[dict[str, str]]  # by player: a Challenge won without naming its discards


class TwoChallenges(TypedDict):
    code: Literal["two_challenges_in_a_turn"]
    side: int


class PorandubaTrackerView(TypedDict):
    mode: str
    turn: int
    active_player: int
    won: list[int]
    needed: int
    solo_score: int | None
    paused: list[bool]
    fields: list[list[FieldEntry]]
    challenges: list[str | None]  # by player
    printed: dict[str, Printed]
    losses: int
    unpaid: list[str | None]  # by player
    warnings: list[TwoChallenges]


class EndTurn(TypedDict):
    type: Literal["end_turn"]


class AttemptResult(TypedDict):
    type: Literal["challenge_won", "challenge_lost"]
    player: int
    cards: NotRequired[list[str]]  # the ids that the Challenge discards
    at_partner: NotRequired[bool]


class SetActive(TypedDict):
    type: Literal["set_active"]
    player: int


class Pause(TypedDict):
    type: Literal["pause"]
    player: int
    paused: bool


class LayCards(TypedDict):
    type: Literal["add_cards", "set_field"]
    player: int
    slugs: list[str]
    ids: list[str]


class RemoveCard(TypedDict):
    type: Literal["remove_card"]
    card: str


class MoveCard(TypedDict):
    type: Literal["move_card"]
    card: str
    to: int


class SetSpent(TypedDict):
    type: Literal["set_spent"]
    card: str
    spent: bool


class SetPrinted(TypedDict):
    type: Literal["set_printed"]
    slug: str
    values: Printed


class ClearChallenge(TypedDict):
    type: Literal["clear_challenge"]
    player: int


class DiscardCards(TypedDict):
    type: Literal["discard_cards"]
    player: int
    cards: list[str]


FieldTap = LayCards | DiscardCards | RemoveCard | MoveCard | SetSpent | SetPrinted | ClearChallenge
PorandubaTap = EndTurn | AttemptResult | SetActive | Pause | FieldTap
