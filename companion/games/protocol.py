"""What every game offers: one pending decision, short actions, events and a view for each seat."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypedDict

from cards.phrases import Phrase, RefusalError
from companion.games.chance import Chance

Record = dict[str, Any]
# Each game has a `TypedDict` for its own view; code shared by all games takes any of them.
View = Mapping[str, Any]

BOT_LEVELS = ("random", "steady", "strong")


class IllegalAction(RefusalError):
    """An action that the rules do not allow now. The game is as it was."""


class Event(NamedTuple):
    """Something that happened, as JSON-ready data.

    `audience` holds the seats that may see it: `None` is everyone, spectators too, `()` nobody.
    """

    type: str
    data: Mapping[str, Any]
    audience: tuple[int, ...] | None = None

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def to_record(self) -> Record:
        return {"type": self.type, **self.data}


def events_for(seat: int | None, events: Iterable[Event]) -> list[Record]:
    return [event.to_record() for event in events if event.visible_to(seat)]


class ResultRecord(TypedDict):
    winners: list[int]
    reason: str
    scores: list[int]


class Result(NamedTuple):
    """How a game ended. `winners` is empty for a shared loss or a Poranduba draw."""

    winners: tuple[int, ...]
    reason: str
    scores: tuple[int, ...] = ()

    def to_record(self) -> ResultRecord:
        return {"winners": list(self.winners), "reason": self.reason, "scores": list(self.scores)}


class Game(ABC):
    """A game in progress. `to_act` is `None` exactly when `result` is set."""

    __slots__ = ()

    name: ClassVar[str]
    # Raised by any change that would make a stored game replay differently.
    rules_version: ClassVar[int] = 1

    players: int
    to_act: int | None
    result: Result | None
    chance: Chance

    @abstractmethod
    def legal_actions(self) -> list[str]:
        """What `to_act` may do, in a fixed order; empty once the game is over."""

    @abstractmethod
    def apply(self, action: str) -> list[Event]:
        """Make the pending decision, or raise `IllegalAction` and change nothing."""

    @abstractmethod
    def concede(self, seat: int) -> list[Event]:
        """Give up, at any moment. It is never among the legal actions, so no bot does it."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What a seat, or a spectator for `None`, may know: JSON-ready and the caller's to keep."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent game with the same future."""

    @abstractmethod
    def state_record(self) -> Record:
        """Everything, secrets included, as JSON-ready data for the game's own loader."""

    def to_record(self) -> Record:
        return {"game": self.name, "rules_version": self.rules_version, **self.state_record()}

    def to_json(self) -> str:
        return json.dumps(self.to_record(), separators=(",", ":"))

    def hand_to_bot(self, seat: int) -> None:
        """Note that a computer plays this seat, for a game with tasks that only people can do."""
        self.check_seat(seat)

    def take_from_bot(self, seat: int) -> None:
        """Note that a person plays this seat again."""
        self.check_seat(seat)

    def set_always_ask(self, seat: int, on: bool) -> None:
        """Ask this seat even when it has no response, in a game that has responses."""
        self.check_seat(seat)

    def why_not(self, action: str) -> Phrase | None:
        """The reason that an action would be refused, or `None` if it is legal."""
        try:
            self.copy().apply(action)
        except IllegalAction as refusal:
            return refusal.reason
        return None

    def check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise IllegalAction("no_such_seat", Phrase("This game has no such seat."))


def game_over() -> IllegalAction:
    return IllegalAction("game_over", Phrase("The game is over."))


def unknown_action() -> IllegalAction:
    return IllegalAction("unknown_action", Phrase("This game has no such action."))


class Bot(Protocol):
    """A computer player. It sees its seat's view and legal actions, and nothing else."""

    def choose(self, view: View, actions: Sequence[str]) -> str: ...


class RandomBot:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(self, view: View, actions: Sequence[str]) -> str:
        return self.chance.choice(actions)


class Hint(NamedTuple):
    action: str
    reason: Phrase
