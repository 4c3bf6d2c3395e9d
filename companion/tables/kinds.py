"""What a kind of table decides for itself. The log, access, sockets and API are shared."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse

from cards.phrases import Phrase, RefusalError
from companion.tables.models import Seat, Table
from companion.tables.rights import Access


@dataclass(frozen=True, slots=True)
class Change:
    """An accepted event, and the table as it leaves it."""

    type: str
    data: Mapping[str, Any]
    state: Mapping[str, Any]
    winners: list[int] | None = None
    """None while the game goes on."""
    due_at: datetime | None = None
    event_fields: Mapping[str, Any] = field(default_factory=dict)
    also: Callable[[], object] | None = None
    """Further writes, made in the same transaction."""
    at: datetime | None = None
    """When it happened, if that was before now."""


class Kind(ABC):
    name: str
    index_route: str
    """The URL name of the page that starts a table of this kind."""
    has_seat_keys = False

    @abstractmethod
    def open(self, table: Table, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
        """Check a new, unsaved table and fill in its `options` and `state`, or refuse."""

    @abstractmethod
    def decide(self, table: Table, access: Access, sent: Mapping[str, Any]) -> Change:
        """Judge an event, writing nothing and leaving `table` as it is: a race calls this again."""

    @abstractmethod
    def view(self, table: Table, access: Access) -> dict[str, Any]:
        """The API's answer, less `id` and `version`: `state` as this visitor may see it."""

    @abstractmethod
    def page(self, request: HttpRequest, table: Table, access: Access) -> HttpResponse: ...

    @abstractmethod
    def snapshot(self, request: HttpRequest, table: Table, access: Access) -> Mapping[str, Any]:
        """What an open page fetches when it hears of a change."""

    def after_saving(self, table: Table, seats: Sequence[Seat]) -> None:  # noqa: B027 (optional)
        """Further writes for a new table, in the same transaction. May still refuse it."""

    def prepare_rematch(self, table: Table, seats: Sequence[Seat]) -> Mapping[str, Any]:
        """The options of a table's rematch. `seats` are its unsaved copies, free to change."""
        return dict(table.options)

    def leave(self, table: Table, access: Access, *, concede: bool) -> None:  # noqa: B027 (optional)
        """Give up the visitor's seats, so that nobody is left waiting for them."""

    def seat_awaited(self, table: Table) -> int | None:
        """The seat whose move the game is waiting for."""
        return None

    def announce_opening(self, request: Any, table: Table) -> dict[str, Any]:
        """What only the creator is told, beside the view."""
        return {}

    def read_decks(self, request: Any, seats: Sequence[Seat], players: Sequence[object]) -> None:  # noqa: B027
        """Ties a new table's seats to the decks that the API's `players` name."""

    def before_events(self, request: Any, batch: Sequence[object]) -> None:  # noqa: B027 (optional)
        """Runs before a visitor's events are read. May refuse them all, as for a rate limit."""

    def after_events(self, request: Any, table: Table, batch: Sequence[Mapping[str, Any]]) -> None:  # noqa: B027
        """Runs once they are judged, with the table as they left it."""

    def carry_over(self, previous: Table, rematch: Table) -> None:  # noqa: B027 (optional)
        """Adds to a rematch, opened but unsaved, whatever it keeps of the game before."""

    def after_change(self, table: Table) -> None:  # noqa: B027 (optional)
        """Runs after a table is created or changed, once that is committed. Must not block."""

    def totals(self, table: Table) -> list[tuple[str | Phrase, int]]:
        """The public numbers that sum the game up in a list of games."""
        return []

    def export(self, table: Table, access: Access) -> dict[str, Any]:
        """The table for a visitor's own data download."""
        return self.view(table, access)


KINDS: dict[str, Kind] = {}
"""By name, in the order of `INSTALLED_APPS`. Each kind's app adds its own."""


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        raise RefusalError(
            "unknown_kind", Phrase("A table's kind is one of: %(kinds)s.", kinds=", ".join(KINDS))
        )
    return KINDS[name]


def first_kind() -> Kind:
    """The one to send a visitor to who has no table yet."""
    return next(iter(KINDS.values()))
