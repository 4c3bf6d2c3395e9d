"""The daily deal: one Solo game a day, with the same cards for everyone."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from cards.catalogue import current_catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.games.chance import Chance
from companion.games.protocol import View
from companion.play import daily, decks, names
from companion.play.screen import DailyDeal
from companion.screens.poranduba.daily_calendar import month_of
from companion.tables import lifecycle
from companion.tables.models import Seat
from companion.trackers.player_names import read_name
from decks.rules import is_playable

BEST_SCORE = 3


@require_http_methods(["GET", "HEAD", "POST"])
def daily_deal(request: HttpRequest) -> HttpResponse:
    """A visitor has one try a day: asking again leads back to it."""
    visitor = visitor_of(request)
    context: dict[str, Any] = {}
    if request.method == "POST":
        try:
            if daily.try_of(visitor, daily.today()) is None:
                _start(request)
        except RefusalError as refusal:
            if refusal.code != daily.ALREADY_TRIED:  # A second tap overtook this one.
                context["error"] = say(refusal.reason)
        if (own := daily.try_of(visitor, daily.today())) and own.table_id:
            return redirect("tables:table", own.table_id)
    scores, everyone = daily.scores_by_day(visitor), daily.everyones_scores(daily.today())
    context |= {
        **offer_context(request),
        "name": request.POST.get("name") or names.last_name(visitor),
        "month": month_of(request.GET.get("month", ""), scores),
        "players": everyone.total(),
        "results": [(score, stars(score), everyone[score]) for score in range(BEST_SCORE, -1, -1)],
    }
    status = 422 if "error" in context else 200
    return render(request, "screens/poranduba/daily.html", context, status=status)


def _start(request: HttpRequest) -> None:
    lifecycle.NEW_TABLES.check(request)
    visitor, typed = visitor_of(request), request.POST.get("name", "").strip()
    seat = Seat(index=0, name=read_name(typed) if typed else names.last_name(visitor))
    lifecycle.open_table(visitor, "play", "poranduba", [seat], {"daily": True})
    if typed:
        names.name_own_seats(visitor, typed)


def offer_context(request: HttpRequest) -> dict[str, Any]:
    visitor, today = visitor_of(request), daily.today()
    streak = daily.streak(daily.scores_by_day(visitor))
    return {"today": today, "daily_try": daily.try_of(visitor, today), "streak": streak}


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


def _options_of_the_day(chance: Chance) -> dict[str, Any]:
    deck = decks.any_starter(current_catalogue(), chance)
    return {"decks": [deck]} if is_playable(deck, current_catalogue()) else {}


DEAL = DailyDeal(
    options={"mode": "solo"},
    refusal=Phrase("The daily deal is Poranduba Solo, for one person with the starter deck."),
    route="poranduba:daily",
    options_of_the_day=_options_of_the_day,
    stars=stars,
    summary=result_to_share,
)
