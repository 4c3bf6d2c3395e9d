"""The shape of a view and of the decision in it. `docs/engine.md` says what each key holds."""

from typing import NotRequired, TypedDict

from companion.games.protocol import ResultRecord


class ShownCard(TypedDict):
    id: int
    slug: str


class Plays(TypedDict):
    summon: int
    lore: int
    extra: int
    played_in_action: bool


class ProgressView(TypedDict):
    kind: str
    have: int
    need: int
    missing_elements: list[str]
    condition_met: bool
    ready: bool
    all_or_nothing: bool
    counts: list[int]  # what each card of the field brings


class TotalsView(TypedDict):
    strength: int
    health: int
    elements: dict[str, int]


class PausedView(TypedDict):
    challenge: bool
    play: bool


class Loan(TypedDict):
    card: int
    owner: int


class SeatView(TypedDict):
    side: int
    box: int
    bot: bool
    field: list[ShownCard]
    beleleu: list[ShownCard]
    hand: list[ShownCard] | None
    hand_count: int
    deck_count: int
    won: int
    won_cards: list[ShownCard]
    challenge: ShownCard | None
    challenge_deck_count: int
    progress: ProgressView | None
    partner_progress: ProgressView | None
    totals: TotalsView
    paused: PausedView
    tolls: list[str]
    spent: list[int]
    borrowed: list[Loan]


class FrameView(TypedDict):
    kind: str
    seat: int
    card: ShownCard | None
    number: int
    cards: list[int]


class Costs(TypedDict):
    fated_burden: int
    toll: str | None


class AttemptView(TypedDict):
    challenge: int
    all_or_nothing: bool
    total: int
    need: int
    certain: bool
    on_win: list[int]
    on_loss: list[int]
    one_on_loss: bool
    persisting: list[int]


class Option(TypedDict):
    action: str
    verb: str
    cards: list[int]
    number: NotRequired[int]  # a seat, sticks or a total
    costs: NotRequired[Costs]
    attempt: NotRequired[AttemptView]


class Pick(TypedDict):
    min: int
    max: int


class Decision(TypedDict):
    seat: int
    kind: str
    source: ShownCard | None
    # By its kind.
    answering: NotRequired[str]
    threatened: NotRequired[list[int]]
    task: NotRequired[str]
    prompt: NotRequired[int]
    on_honour: NotRequired[bool]
    round: NotRequired[int]
    called: NotRequired[list[int]]
    # For the deciding seat alone.
    options: NotRequired[list[Option]]
    candidates: NotRequired[list[ShownCard]]
    pick: NotRequired[Pick | None]
    no_attempt: NotRequired[str | None]


class Unplayable(TypedDict):
    card: int
    why: str


class PorandubaView(TypedDict):
    game: str
    mode: str
    revision: int
    seat: int | None
    turn: int
    last_turn: int | None
    solo_score: int | None
    challenges_needed: int
    active_seat: int
    to_act: int | None
    step: str
    plays: Plays
    used: list[int]
    seats: list[SeatView]
    stack: list[FrameView]
    decision: Decision | None
    unplayable: list[Unplayable]
    always_ask: bool
    sticks: int | None
    finished: bool
    result: ResultRecord | None
