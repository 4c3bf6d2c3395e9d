"""The pages of a table that show none of its cards, and so may be shown to anyone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from cards.web.addresses import public_url
from cards.web.keys import new_id
from cards.web.partials import render_page_or_partial
from companion.play import narration, seating
from companion.play.screen import screen_of
from companion.play.stored import StoredGame
from companion.tables.access import Access, no_such_table
from companion.tables.models import Seat, Table
from companion.tables.outcomes import name_of


def lobby(request: HttpRequest, table: Table, access: Access) -> HttpResponse:
    """Who is here, and the invitations. It never turns into the game by itself, because its
    host may be holding it up for a friend to scan.
    """
    if request.GET.get("since") == str(table.version):
        return HttpResponse(status=204)
    seats = _seats(table)
    you = access.seats[0] if len(access.seats) == 1 else None
    may_invite = access.is_host and not table.finished
    context = {
        "table": table,
        "access": access,
        "form_id": new_id(),
        "is_waiting": bool(StoredGame(table).awaited),
        "players": (players := narration.name_players(seats, you)),
        "invitations": [
            (players[seat.index], public_url(request, seating.invitation_path(seat)))
            for seat in seats
            if seat.invited and may_invite
        ],
    }
    response = render_page_or_partial(request, "play/lobby.html", "lobby", context)
    response["Cache-Control"] = "no-store"
    response["X-Robots-Tag"] = "noindex"
    return response


def daily_result(request: HttpRequest, stored: StoredGame) -> HttpResponse:
    """Someone else's table of today's deal: their name and their stars."""
    table, result, deal = stored.table, stored.game.result, screen_of(stored.table.game).daily
    assert deal, "Only a game with a daily deal opens such a table."
    context = {
        "name": name_of(_seats(table)[0]),
        "stars": result and deal.stars(result.scores[0]),
        "daily_url": reverse(deal.route),
    }
    return render(request, "play/daily_result.html", context)


def _seats(table: Table) -> list[Seat]:
    if seats := list(table.seats.all()):
        return seats
    raise no_such_table()
