"""What a played table keeps in `Table.state`. All of it is secret."""

from typing import Any, NotRequired, TypedDict

from companion.games.protocol import Record


class SetupRecord(TypedDict):
    options: dict[str, Any]
    seed: str  # as text, because JSON readers round a number of this size
    bots: list[str]


class UndoPoint(TypedDict):
    """The version before a play that its seat may still take back."""

    seat: int
    version: int


class PlayState(TypedDict):
    """Tables of release 0.1.0 may lack any key that is not required."""

    setup: SetupRecord
    game: Record
    bots: list[str]  # by seat: the level playing now, or nothing for a person
    decided_in: int  # the version that brought the pending decision
    waiting_since: str
    recent: list[tuple[int, Record, tuple[int, ...] | None]]  # version, event, audience
    to_act: NotRequired[int | None]
    daily: NotRequired[str | None]
    guided: NotRequired[bool]
    bot_pause: NotRequired[int]
    catalogue: NotRequired[Record]  # only in a replay that came with other cards
    awaited: NotRequired[list[int]]  # invited seats that the game waits for before it begins
    doubtful: NotRequired[list[int]]  # seats whose decks are illegal by our guesses alone
    undo: NotRequired[list[UndoPoint]]
