"""The daily deal: one Solo game a day, with the same cards for everyone."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from cards.phrases import Phrase
from cards.web.addresses import public_url
from cards.web.visitors import visitor_of
from companion.games.protocol import View
from companion.play import daily
from companion.play.screen import DailyDeal
from companion.tables import lifecycle
from companion.tables.models import Seat

BEST_SCORE = 3


@require_http_methods(["GET", "HEAD", "POST"])
def daily_deal(request: HttpRequest) -> HttpResponse:
    """A visitor has one table a day: asking again leads back to it."""
    visitor = visitor_of(request)
    table = daily.todays_table(visitor)
    if request.method != "POST":
        return render(
            request, "screens/poranduba/daily.html", {"daily_table": table, "today": daily.today()}
        )
    if table is None:
        lifecycle.NEW_TABLES.check(request)
        table = lifecycle.open_table(visitor, "play", "poranduba", [Seat(index=0)], {"daily": True})
    return redirect(table)


def result_to_share(day: str, view: View) -> str:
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


def _result(request: HttpRequest, day: str, view: View) -> dict[str, str]:
    link = public_url(request, reverse("poranduba:daily"))
    text = f"{result_to_share(day, view)} {link}"
    return {"stars": stars(view["solo_score"]), "daily_result": text}


DEAL = DailyDeal(
    options={"mode": "solo"},
    refusal=Phrase("The daily deal is Poranduba Solo, for one person with the starter deck."),
    result=_result,
)
