"""The deal that everyone on this site gets on the same day."""

from dataclasses import replace
from datetime import date, timedelta

from django.utils import timezone

from cards.phrases import Phrase
from cards.web.keys import derive_key
from cards.web.visitors import Visitor
from companion.games.options import bad_option
from companion.play.moves import Setup
from companion.play.screen import screen_of
from companion.tables.models import Seat, Table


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
    return replace(asked, options=deal.options, seed=seed_of(day))


def todays_table(visitor: Visitor) -> Table | None:
    return Table.objects.filter(
        pk__in=Seat.held_by(visitor).values("table"),
        created_at__gt=timezone.now() - timedelta(days=2),
        state__daily=today().isoformat(),
    ).first()
