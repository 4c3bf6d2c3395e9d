"""The page behind an invitation or a seat's own link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.phrases import RefusalError
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.play import narration, seating
from companion.play.stored import played_table_or_404
from companion.tables import joining


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def seat(request: HttpRequest, table_id: str, secret: str) -> HttpResponse:
    """Only the button takes the seat: a chat app fetches a link to preview it."""
    joining.LINK_JOINS.check(request)
    table, access = played_table_or_404(request, table_id)
    visitor, offered, error, status = visitor_of(request), None, "", 200
    try:
        offered = seating.seat_for(table, visitor, secret)
        if offered.index in access.seats:
            return redirect(table)
        if request.method == "POST":
            seating.take_seat(offered, visitor, request.POST.get("name", "").strip())
            return redirect(table)
    except RefusalError as refusal:
        error, status = say(refusal.reason), refusal.status
    visitor.claim()  # With its cookie set now, a second tap on the button finds the seat its own.
    context = {
        "table": table,
        "seat": offered if status in (200, 400) else None,
        "players": narration.name_players(list(table.seats.all()), None),
        "is_seated": bool(access.seats),
        "error": error,
    }
    response = render(request, "play/seat.html", context, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response
