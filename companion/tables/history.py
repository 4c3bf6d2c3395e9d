"""A visitor's games, and who and what won them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from cards.names import fold
from cards.phrases import Phrase
from cards.web.figures import whole_percent
from cards.web.visitors import Visitor
from companion.tables.kinds import kind_named
from companion.tables.models import FROM_FILE, Member, Seat, Table
from companion.tables.outcomes import describe_ending, name_of
from companion.tables.seat_decks import DeckNames

MAX_IN_PROGRESS = 50


@dataclass(frozen=True)
class Summary:
    table: Table
    names: list[str]
    totals: list[tuple[str | Phrase, int]]
    ending: str
    is_your_turn: bool = False


@dataclass
class Tally:
    name: str
    games: int = 0
    wins: int = 0

    @property
    def percent(self) -> int:
        return whole_percent(self.wins / self.games)


def tables_of(visitor: Visitor) -> QuerySet[Table]:
    """The most recently played first."""
    joined = Member.held_by(visitor).values("table")
    return Table.objects.filter(pk__in=joined).order_by("-changed_at", "pk")


def played_here(tables: QuerySet[Table]) -> QuerySet[Table]:
    """Less the copies that were opened from files."""
    return tables.exclude(options__has_key=FROM_FILE)


def summarise(tables: QuerySet[Table], visitor: Visitor | None = None) -> list[Summary]:
    """With a `visitor`, their own seat is "You" until it has a name, and their turns are marked."""
    summaries = []
    for table in tables.prefetch_related("seats"):
        kind, seats = kind_named(table.kind), list(table.seats.all())
        own = _own_seats(seats, visitor)
        names = [name_of(seat, is_you=own == [seat]) for seat in seats]
        ending = describe_ending(table, names) if table.finished else ""
        awaited = kind.seat_awaited(table) if own and not table.finished else None
        is_your_turn = any(seat.index == awaited and not seat.bot for seat in own)
        summaries.append(Summary(table, names, kind.totals(table), ending, is_your_turn))
    return summaries


def _own_seats(seats: Iterable[Seat], visitor: Visitor | None) -> list[Seat]:
    return [seat for seat in seats if visitor and seat.holder in visitor.holders]


def in_progress(visitor: Visitor, kind: str | None = None) -> list[Summary]:
    """Those that wait for the visitor first, then the most recently played."""
    if not visitor.holders:
        return []
    running = tables_of(visitor).filter(finished_at=None, **({"kind": kind} if kind else {}))
    summaries = summarise(running[:MAX_IN_PROGRESS], visitor)
    return sorted(summaries, key=lambda summary: not summary.is_your_turn)


def seats_at(tables: QuerySet[Table]) -> QuerySet[Seat]:
    """Newest game first, each seat with its table but not the table's state."""
    seats = Seat.objects.filter(table__in=tables.order_by().values("pk"))
    seats = seats.select_related("table").defer("table__state", "table__options")
    return seats.order_by("-table__created_at", "table", "index")


def count_wins(
    tables: QuerySet[Table], visitor: Visitor | None = None
) -> tuple[list[Tally], list[Tally]]:
    """By player and by deck, over the finished games."""
    seats = list(seats_at(played_here(tables).filter(finished_at__isnull=False)))
    own = _own_seats(seats, visitor)
    seats_held = Counter(seat.table_id for seat in own)
    yours = {seat.pk for seat in own if seats_held[seat.table_id] == 1}
    by_player = _tally(seats, lambda seat: name_of(seat, is_you=seat.pk in yours))
    return by_player, _tally(seats, DeckNames(visitor))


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
