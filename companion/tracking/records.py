"""Past games, one game's log and chart, and both as spreadsheets."""

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from cards.web.downloads import csv_download
from cards.web.keys import new_id
from cards.web.visitors import visitor_of
from companion.games import SPECS
from companion.tables import history
from companion.tables.models import Table
from companion.tables.outcomes import describe_ending
from companion.tables.seat_decks import DeckNames
from companion.tracking import spreadsheets
from companion.tracking.chart import draw_chart
from companion.tracking.frame import painted_log
from companion.tracking.stored import tracker_or_404

GAMES_A_PAGE = 20
LINES_A_PAGE = 100


@require_safe
def past_games(request: HttpRequest) -> HttpResponse:
    tables = _chosen_tables(request)
    page = Paginator(tables, GAMES_A_PAGE).get_page(request.GET.get("page"))
    by_player, by_deck = history.count_wins(tables, visitor_of(request))
    context = {
        "games": SPECS,
        "page": page,
        "summaries": history.summarise(
            tables[max(page.start_index() - 1, 0) : page.end_index()], visitor_of(request)
        ),
        "by_player": by_player,
        "by_deck": by_deck,
    }
    return render(request, "tracking/past.html", context)


@require_safe
def past_games_csv(request: HttpRequest) -> HttpResponse:
    summaries = history.summarise(history.played_here(_chosen_tables(request)))
    name, deck_name = pgettext("file name", "games"), DeckNames(visitor_of(request))
    if (language := _language_asked(request)) is None:
        return csv_download(spreadsheets.games_for_programs(summaries, deck_name), name)
    with translation.override(language):
        return csv_download(
            spreadsheets.games(summaries, deck_name), name, portuguese=language != "en"
        )


@require_safe
def game_log(request: HttpRequest, table_id: str) -> HttpResponse:
    stored, access = tracker_or_404(request, table_id)
    table = stored.table
    events = table.events.defer("checkpoint").order_by("-version")
    page = Paginator(events, LINES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "table": table,
        "access": access,
        "form_id": new_id(),
        "ending_text": describe_ending(table, stored.setup.names) if table.finished else "",
        "chart": draw_chart(stored),
        "page": page,
        "log_lines": painted_log(stored, access, page),
    }
    return render(request, "tracking/log.html", context)


@require_safe
def game_log_csv(request: HttpRequest, table_id: str) -> HttpResponse:
    stored, _ = tracker_or_404(request, table_id)
    name = f"{stored.table.game}-{stored.table.pk}"
    if (language := _language_asked(request)) is None:
        return csv_download(spreadsheets.log_for_programs(stored), name)
    with translation.override(language):
        return csv_download(spreadsheets.log(stored), name, portuguese=language != "en")


def _language_asked(request: HttpRequest) -> str | None:
    """Our pages link with `?language=`. The bare address keeps the form that programs read."""
    language = request.GET.get("language")
    return language if language in dict(settings.LANGUAGES) else None


def _chosen_tables(request: HttpRequest) -> QuerySet[Table]:
    tables, game = history.tables_of(visitor_of(request)), request.GET.get("game")
    return tables.filter(game=game) if game in SPECS else tables
