"""One month of a player's daily deals."""

from calendar import SUNDAY, Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from companion.play import daily


@dataclass(frozen=True)
class Day:
    date: date
    was_played: bool
    score: int | None


@dataclass(frozen=True)
class Month:
    first: date
    weeks: list[list[Day]]
    earlier: date | None
    later: date | None


def month_of(asked: str, scores: Mapping[date, int | None]) -> Month:
    """`asked` is as "2027-06". It is kept between the first deal played and today."""
    newest = daily.today().replace(day=1)
    oldest = min([newest, *scores]).replace(day=1)
    try:
        first = min(max(date.fromisoformat(f"{asked}-01").replace(day=1), oldest), newest)
    except ValueError:
        first = newest
    weeks = Calendar(SUNDAY).monthdatescalendar(first.year, first.month)
    return Month(
        first,
        [[Day(day, day in scores, scores.get(day)) for day in week] for week in weeks],
        earlier=first - timedelta(days=1) if first > oldest else None,
        later=first + timedelta(days=31) if first < newest else None,
    )
