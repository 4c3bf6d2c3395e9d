"""A visitor's games, and who and what won them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from cards.names import fold
from cards.phrases import Phrase
from cards.web.visitors import Visitor
from companion.tables.kinds import kind_named
from companion.tables.models import Member, Seat, Table
from companion.tables.outcomes import describe_ending, name_of


@dataclass(frozen=True)
class Summary:
    table: Table
    names: list[str]
    totals: list[tuple[str | Phrase, int]]
    ending: str


@dataclass
class Tally:
    name: str
    games: int = 0
    wins: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games)


def tables_of(visitor: Visitor) -> QuerySet[Table]:
    """The most recently played first."""
    joined = Member.held_by(visitor).values("table")
    return Table.objects.filter(pk__in=joined).order_by("-changed_at", "pk")


def summarise(tables: QuerySet[Table]) -> list[Summary]:
    summaries = []
    for table in tables.prefetch_related("seats"):
        names = [name_of(seat) for seat in table.seats.all()]
        ending = describe_ending(table, names) if table.finished else ""
        summaries.append(Summary(table, names, kind_named(table.kind).totals(table), ending))
    return summaries


def seats_at(tables: QuerySet[Table]) -> QuerySet[Seat]:
    """Newest game first, each seat with its table but not the table's state."""
    seats = Seat.objects.filter(table__in=tables.order_by().values("pk"))
    seats = seats.select_related("table").defer("table__state", "table__options")
    return seats.order_by("-table__created_at", "table", "index")


def count_wins(tables: QuerySet[Table]) -> tuple[list[Tally], list[Tally]]:
    """By player and by deck, over the finished games."""
    seats = list(seats_at(tables.filter(finished_at__isnull=False)))
    return _tally(seats, name_of), _tally(seats, lambda seat: seat.deck_name)


def _tally(seats: Iterable[Seat], label: Callable[[Seat], str]) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    counted: dict[tuple[str, str], bool] = {}
    for seat in seats:
        if name := label(seat):
            # "João" and "joao" are one player. A name made of emoji folds to nothing.
            key = fold(name) or name
            tally = tallies.setdefault(key, Tally(name))
            # Seats that share a deck make one game for it, won if any of them won.
            game, won = (key, seat.table_id), seat.index in seat.table.winners
            tally.games += game not in counted
            tally.wins += won and not counted.get(game)
            counted[game] = won or counted.get(game, False)
    return sorted(tallies.values(), key=lambda each: (-each.wins, each.games, fold(each.name)))
