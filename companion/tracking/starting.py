"""Choosing a game to track, and starting it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.games import SPECS
from companion.tables import history, lifecycle
from companion.tables.players import read_seats
from companion.tracking.board import BOARDS
from companion.tracking.kits import start_kit
from companion.tracking.players_decks import link_decks
from companion.tracking.start_form import StartForm
from decks.access import held_decks
from decks.services.gallery import site_decks

RUNNING_GAMES_SHOWN = 3
DECKS_OFFERED = 50


@require_safe
def track(request: HttpRequest) -> HttpResponse:
    tables = history.tables_of(visitor_of(request))
    running = tables.filter(kind="tracker", finished_at=None)[:RUNNING_GAMES_SHOWN]
    context = {
        "games": [(SPECS[game], board.summary) for game, board in BOARDS.items()],
        "running": history.summarise(running),
    }
    return render(request, "tracking/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, game: str) -> HttpResponse:
    if game not in BOARDS:
        raise Http404
    visitor, is_posted, error = visitor_of(request), request.method == "POST", ""
    form = StartForm(game, visitor, request.POST if is_posted else None)
    if form.options.is_valid():
        lifecycle.NEW_TABLES.check(request)
        try:
            options = form.chosen_options()
            players = form.players(options)
            seats = read_seats(players)
            link_decks(request, seats, players)
            return redirect(lifecycle.open_table(visitor, "tracker", game, seats, options))
        except RefusalError as refusal:
            error = say(refusal.reason)
    own_decks = held_decks(request).exclude(name="").values_list("name", flat=True)[:DECKS_OFFERED]
    context = {
        "game": game,
        "spec": SPECS[game],
        "title": SPECS[game].title,
        "form": form,
        "error": error,
        "ready_made": _ready_made(request) if form.board.names_decks else (),
        "kit": start_kit(game, catalogue_for(request)),
        "decks": dict.fromkeys([*form.known_decks, *own_decks]) if form.board.names_decks else (),
    }
    return render(request, "tracking/start.html", context, status=422 if is_posted else 200)


def _ready_made(request: HttpRequest) -> list[dict[str, object]]:
    decks = site_decks(catalogue_for(request))
    return [{"id": deck.pk, "name": deck.name, "cards": deck.cards} for deck in decks]
