"""What each game's tracker provides. Finishing, undoing and the table tools come free."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from cards.field_checks import FieldChecks
from cards.phrases import Phrase, RefusalError

TAP = FieldChecks.refusing("invalid_field")
MAX_COUNT = 1_000_000

# Some game's state, tap or view, as the code that serves every game sees it.
State = Mapping[str, Any]
Tap = Mapping[str, Any]
View = Mapping[str, Any]
StateT = TypeVar("StateT", bound=State)
TapT = TypeVar("TapT", bound=Tap)
ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True, slots=True)
class Setup:
    """What stays the same from tap to tap. Names can be changed, so keep them out of the state."""

    names: Sequence[str]
    options: Mapping[str, Any]
    catalogue: Callable[[], Catalogue] = bundled_catalogue

    @property
    def players(self) -> int:
        return len(self.names)


class Change(TypedDict):
    """What a tap adds to the numbers of the view, by dotted path: `{"scores.0": 2}`.

    With these a program can show a waiting tap without knowing the rules.
    """

    tap: Tap
    adds: dict[str, int]


class Tracker(ABC, Generic[StateT, TapT]):
    """States, taps and views are JSON, so each game declares them as `TypedDict`s.

    `apply` must depend on its arguments alone, because undoing a tap replays the ones after it.
    """

    tap_types: tuple[str, ...]
    correcting_types: tuple[str, ...] = ()
    """The taps that correct a card. Each has its `slug`, and `values` as `my-cards/` takes them."""

    @abstractmethod
    def read_options(self, players: int, options: Mapping[str, Any]) -> dict[str, Any]:
        """The options with their defaults filled in. Refuses bad ones, and a bad head count."""

    @abstractmethod
    def start(self, setup: Setup) -> StateT: ...

    @abstractmethod
    def read_tap(self, setup: Setup, sent: Mapping[str, Any]) -> TapT:
        """The tap as it is stored: its `type`, one of `tap_types`, and its checked fields."""

    @abstractmethod
    def apply(self, setup: Setup, state: StateT, tap: TapT) -> StateT:
        """The next state, or a `stale` refusal. `state` is a copy, free to change and return."""

    @abstractmethod
    def winners(self, setup: Setup, state: StateT) -> list[int] | None:
        """The winning players once the rules have ended the game (none in a loss), else None."""

    @abstractmethod
    def leaders(self, setup: Setup, state: StateT) -> list[int]:
        """The players who win if the game is finished by hand now."""

    @abstractmethod
    def view(self, setup: Setup, state: StateT) -> View:
        """The game's part of the API's `state`. It is built on every tap, so keep it cheap."""

    @abstractmethod
    def changes(self, setup: Setup, state: StateT) -> list[Change]:
        """The taps that move a number of the view."""

    @abstractmethod
    def describe(self, setup: Setup, tap: TapT, facts: Mapping[str, Any]) -> Phrase:
        """A line for the log, with no full stop: "Ana scored 2 points"."""

    @abstractmethod
    def totals(self, setup: Setup, state: StateT) -> list[tuple[str | Phrase, int]]:
        """The named numbers that sum the game up: the lines of its chart. Always equally many."""

    def facts(self, setup: Setup, before: StateT, tap: TapT) -> dict[str, Any]:
        """What `describe` needs to know of the state that an accepted tap was made on."""
        return {}

    def check_current(
        self, setup: Setup, state: StateT, tap: TapT, sent: Mapping[str, Any]
    ) -> None:
        """Refuse a tap whose `sent` fields name a turn, round or card that is gone by now.

        It is asked once, when the tap arrives. A replay after an undo does not ask again.
        """

    def tap_for_first_player(self, setup: Setup, state: StateT, player: int) -> TapT | None:
        """The tap that follows from drawing who starts, if the tracker keeps the turn."""
        return None

    def corrections(self, state: StateT) -> Mapping[str, Mapping[str, Any]]:
        """The card values that the standing taps have corrected, by slug."""
        return {}

    def results(self, setup: Setup, state: StateT) -> list[tuple[str | Phrase, int]]:
        """The numbers that stand for the game among past games."""
        return self.totals(setup, state)


AnyTracker = Tracker[Any, Any]


def stale(code: str, reason: Phrase) -> RefusalError:
    """The refusal of a well-formed tap that does not apply to the game as it now stands."""
    return RefusalError(code, reason, status=409)


def read_number(sent: Mapping[str, Any], field: str, lowest: int, highest: int) -> int:
    return TAP.number(field, sent.get(field), lowest, highest)


def read_choice(sent: Mapping[str, Any], field: str, choices: Sequence[str]) -> str:
    return TAP.choice(field, sent.get(field), choices)


def read_named(sent: Mapping[str, Any], field: str) -> int | None:
    """An optional count by which a tap names what it acts on, such as the `turn` that it ends."""
    return None if sent.get(field) is None else read_number(sent, field, 0, MAX_COUNT)


def read_player(setup: Setup, sent: Mapping[str, Any]) -> int:
    return read_number(sent, "player", 0, setup.players - 1)
