"""The Solo deal that everyone on this site gets on the same day."""

from datetime import date, timedelta
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.phrases import Phrase
from cards.web.keys import derive_key
from cards.web.visitors import Visitor
from companion.games.options import bad_option
from companion.play.moves import Setup
from companion.tables.models import Seat, Table

BEST_SCORE = 3


def today() -> date:
    return timezone.localdate()


def seed_of(day: str) -> int:
    """From the site's secret, so that nobody can work a deal out beforehand."""
    return int(derive_key(f"daily-deal:{day}"), 36)


def is_over(day: str) -> bool:
    return day < today().isoformat()


def check_plain_solo(setup: Setup) -> None:
    is_plain = setup.options in ({}, {"mode": "solo"})
    if setup.game != "poranduba" or setup.bots != ("",) or not is_plain:
        reason = Phrase("The daily deal is Poranduba Solo, for one person with the starter deck.")
        raise bad_option("daily", reason)


def todays_table(visitor: Visitor) -> Table | None:
    return Table.objects.filter(
        pk__in=Seat.held_by(visitor).values("table"),
        created_at__gt=timezone.now() - timedelta(days=2),
        state__daily=today().isoformat(),
    ).first()


def result_to_share(day: str, view: dict[str, Any]) -> str:
    """Tells how it went, and nothing of the deal."""
    score, won = view["solo_score"], view["seats"][0]["won"]
    if score:
        outcome = _("Won on turn %(turn)s") % {"turn": view["turn"]}
    else:
        outcome = ngettext("%(count)s Challenge won", "%(count)s Challenges won", won) % {
            "count": won
        }
    title = _("Poranduba of the day, %(date)s") % {
        "date": date_format(date.fromisoformat(day), "SHORT_DATE_FORMAT")
    }
    return f"{title}: {stars(score)} {outcome}"


def stars(score: int) -> str:
    return "★" * score + "☆" * (BEST_SCORE - score)
