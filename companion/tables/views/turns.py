"""The visitor's games in progress, for pages that keep their list and their title up to date."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.web.visitors import visitor_of
from companion.tables import history
from companion.tables.kinds import KINDS

GAMES_SHOWN = 8


def in_progress_context(request: HttpRequest, kind: str | None = None) -> dict[str, Any]:
    """For `tables/in_progress.html`. A game that waits for the visitor is never left off."""
    running = history.in_progress(visitor_of(request), kind)
    turns = sum(summary.is_your_turn for summary in running)
    return {"running": running[: max(GAMES_SHOWN, turns)], "turns": turns, "kind": kind or ""}


@require_safe
def in_progress(request: HttpRequest) -> HttpResponse:
    kind = request.GET.get("kind")
    context = in_progress_context(request, kind if kind in KINDS else None)
    return render(request, "tables/in_progress.html", context)
