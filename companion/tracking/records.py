"""Past games, one game's log and chart, and both as spreadsheets."""

import csv
import io
from datetime import datetime

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from cards.formula_guard import guarded
from cards.web.downloads import download
from cards.web.keys import new_id
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.games import SPECS
from companion.tables import history
from companion.tables.access import Access, table_or_404
from companion.tables.models import Table
from companion.tables.outcomes import describe_ending, name_of
from companion.tracking.chart import draw_chart
from companion.tracking.page import log_lines
from companion.tracking.stored import StoredTracker

GAMES_A_PAGE = 20
LINES_A_PAGE = 100


@require_safe
def past_games(request: HttpRequest) -> HttpResponse:
    tables = _chosen_tables(request)
    page = Paginator(tables, GAMES_A_PAGE).get_page(request.GET.get("page"))
    by_player, by_deck = history.count_wins(tables)
    context = {
        "games": SPECS,
        "page": page,
        "summaries": history.summarise(tables[max(page.start_index() - 1, 0) : page.end_index()]),
        "by_player": by_player,
        "by_deck": by_deck,
    }
    return render(request, "tracking/past.html", context)


@require_safe
def past_games_csv(request: HttpRequest) -> HttpResponse:
    """One row for each player of each game."""
    rows: list[list[object]] = [
        ["table", "game", "kind", "started", "finished", "player", "deck", "won", "totals"]
    ]
    for summary in history.summarise(_chosen_tables(request)):
        table = summary.table
        game = [table.pk, table.game, table.kind, _time(table.created_at), _time(table.finished_at)]
        totals = "; ".join(
            f"{label if isinstance(label, str) else say(label)}: {total}"
            for label, total in summary.totals
        )
        for seat in table.seats.all():
            won = int(seat.index in table.winners) if table.finished else ""
            rows.append([*game, name_of(seat), seat.deck_name, won, totals])
    return _spreadsheet(rows, pgettext("file name", "games"))


@require_safe
def game_log(request: HttpRequest, table_id: str) -> HttpResponse:
    stored, access = _tracker_or_404(request, table_id)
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
        "log_lines": log_lines(stored, page),
    }
    return render(request, "tracking/log.html", context)


@require_safe
def game_log_csv(request: HttpRequest, table_id: str) -> HttpResponse:
    stored, _ = _tracker_or_404(request, table_id)
    rows: list[list[object]] = [["version", "time", "type", "text", "undone"]]
    for event in stored.table.events.defer("checkpoint").order_by("version"):
        text, undone = say(stored.describe(event)), int(event.undone_in is not None)
        rows.append([event.version, _time(event.at), event.type, text, undone])
    return _spreadsheet(rows, f"{stored.table.game}-{stored.table.pk}")


def _chosen_tables(request: HttpRequest) -> QuerySet[Table]:
    tables, game = history.tables_of(visitor_of(request)), request.GET.get("game")
    return tables.filter(game=game) if game in SPECS else tables


def _tracker_or_404(request: HttpRequest, table_id: str) -> tuple[StoredTracker, Access]:
    """A played game's log holds hidden cards, so it is never listed here."""
    table, access = table_or_404(request, table_id)
    if table.kind != "tracker":
        raise Http404
    return StoredTracker(table), access


def _spreadsheet(rows: list[list[object]], name: str) -> HttpResponse:
    text = io.StringIO()
    csv.writer(text).writerows([guarded(str(cell)) for cell in row] for row in rows)
    # Without the byte order mark, Excel garbles accents.
    return download(text.getvalue().encode("utf-8-sig"), name, "csv", "text/csv; charset=utf-8")


def _time(moment: datetime | None) -> str:
    return timezone.localtime(moment).isoformat(" ", "seconds") if moment else ""
