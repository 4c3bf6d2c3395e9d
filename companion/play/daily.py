"""The deal that everyone on this site gets on the same day."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from itertools import count

from django.db import IntegrityError, transaction
from django.db.models import Count
from django.utils import timezone

from cards.phrases import Phrase, RefusalError
from cards.web.keys import derive_key
from cards.web.visitors import Visitor
from companion.games import Result
from companion.games.chance import Chance
from companion.games.options import bad_option
from companion.play.models import DailyTry
from companion.play.moves import Setup
from companion.play.screen import screen_of
from companion.tables.models import Seat, Table

ALREADY_TRIED = "daily_tried"


def today() -> date:
    return timezone.localdate()


def seed_of(day: str) -> int:
    """From the site's secret, so that nobody can work a deal out beforehand."""
    return int(derive_key(f"daily-deal:{day}"), 36)


def is_over(day: str) -> bool:
    return day < today().isoformat()


def setup_of_the_day(asked: Setup, day: str) -> Setup:
    deal = screen_of(asked.game).daily
    if deal is None:
        raise bad_option("daily", Phrase("This game has no daily deal."))
    if asked.bots != ("",) or asked.options not in ({}, deal.options):
        raise bad_option("daily", deal.refusal)
    options = {**deal.options, **deal.options_of_the_day(Chance(seed_of(day)).fork())}
    return replace(asked, options=options, seed=seed_of(day))


def try_of(visitor: Visitor, day: date | str) -> DailyTry | None:
    return DailyTry.held_by(visitor).filter(day=day).first()


def record_try(table: Table, seat: Seat, day: str) -> None:
    """An API client with no cookie has no holder, and so no place among the results."""
    try:
        with transaction.atomic():
            if seat.holder:
                DailyTry.objects.create(holder=seat.holder, day=day, table=table)
    except IntegrityError:
        reason = Phrase("You have had your try at today’s deal. There is a new one tomorrow.")
        raise RefusalError(ALREADY_TRIED, reason, status=409) from None


def record_score(table: Table, result: Result) -> None:
    DailyTry.objects.filter(table=table).update(score=result.scores[0] if result.scores else 0)


def scores_by_day(visitor: Visitor) -> dict[date, int | None]:
    return dict(DailyTry.held_by(visitor).order_by("day").values_list("day", "score"))


def streak(days: Collection[date]) -> int:
    """Days played in a row. Today's deal is still open, so not having played it breaks nothing."""
    last = today() if today() in days else today() - timedelta(days=1)
    return next(length for length in count() if last - timedelta(days=length) not in days)


def everyones_scores(day: date) -> Counter[int]:
    finished = DailyTry.objects.filter(day=day, score__isnull=False)
    return Counter(dict(finished.values_list("score").annotate(players=Count("pk"))))


def export_tries(visitor: Visitor) -> list[dict[str, object]]:
    scores = scores_by_day(visitor)
    return [{"day": day.isoformat(), "score": score} for day, score in scores.items()]


def delete_tries(visitor: Visitor) -> None:
    DailyTry.held_by(visitor).delete()
