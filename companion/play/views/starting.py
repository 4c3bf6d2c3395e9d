"""Choosing a game to play, and starting it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.bundled import bundled_catalogue
from cards.phrases import RefusalError
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.play import daily
from companion.play.start_form import StartForm
from companion.tables import history, lifecycle
from companion.tables.models import GAME_TITLES, Seat

RUNNING_GAMES_SHOWN = 6
CARDS_ON_THE_COVER = ("saci-perere", "boitata", "boto-cor-de-rosa")


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    visitor, box = visitor_of(request), bundled_catalogue()
    running = history.tables_of(visitor).filter(kind="play", finished_at=None)
    context = {
        "running": history.summarise(running[:RUNNING_GAMES_SHOWN]),
        "cover": [box[slug] for slug in CARDS_ON_THE_COVER],
        "daily_table": daily.todays_table(visitor),
        "today": daily.today(),
    }
    return render(request, "play/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, game: str) -> HttpResponse:
    """Posted with no fields at all, it starts a game against the computer."""
    if game not in GAME_TITLES:
        raise Http404
    is_posted = request.method == "POST"
    form = StartForm(request, game, request.POST if is_posted else request.GET)
    context = {"game": game, "title": GAME_TITLES[game], "form": form}
    if is_posted:
        lifecycle.NEW_TABLES.check(request)
        try:
            return redirect(lifecycle.open_table(visitor_of(request), "play", game, *form.read()))
        except RefusalError as refusal:
            context |= {"error": say(refusal.reason), "verdict": refusal.details.get("verdict")}
    return render(request, "play/start.html", context, status=422 if is_posted else 200)


@require_POST
def learn(request: HttpRequest) -> HttpResponse:
    lifecycle.NEW_TABLES.check(request)
    seats = [Seat(index=0), Seat(index=1, bot="random")]
    options = {"guided": True, "first_seat": 0}
    table = lifecycle.open_table(visitor_of(request), "play", "poranduba", seats, options)
    return redirect(table)


@require_http_methods(["GET", "HEAD", "POST"])
def daily_deal(request: HttpRequest) -> HttpResponse:
    """A visitor has one table a day: asking again leads back to it."""
    visitor = visitor_of(request)
    table = daily.todays_table(visitor)
    if request.method != "POST":
        return render(request, "play/daily.html", {"daily_table": table, "today": daily.today()})
    if table is None:
        lifecycle.NEW_TABLES.check(request)
        table = lifecycle.open_table(visitor, "play", "poranduba", [Seat(index=0)], {"daily": True})
    return redirect(table)
