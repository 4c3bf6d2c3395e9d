"""Inviting players, the page behind an invitation or a seat's own link, and giving a name."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.catalogue import catalogue_for
from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.play import closed_pages, decks, names, narration, seating
from companion.play.stored import StoredGame, played_table_or_404
from companion.tables import joining
from companion.tables.differences import count_differences
from companion.tables.models import Seat, Table


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def seat(request: HttpRequest, table_id: str, secret: str) -> HttpResponse:
    """Only the button takes the seat: a chat app fetches a link to preview it."""
    joining.LINK_JOINS.check(request)
    table, access = played_table_or_404(request, table_id)
    visitor, offered, status = visitor_of(request), None, 200
    context: dict[str, Any] = {}
    try:
        offered = seating.seat_for(table, visitor, secret)
        if offered.index in access.seats:
            return redirect(table)
        if request.method == "POST":
            name = request.POST.get("name", "").strip()
            seating.take_seat(offered, visitor, name, _chosen_deck(request, table))
            return redirect(table)
    except RefusalError as refusal:
        context, status = {"error": say(refusal.reason), **refusal.details}, refusal.status
    visitor.claim()  # With its cookie set now, a second tap on the button finds the seat its own.
    seats = list(table.seats.all())  # As stored: a refused try has changed `offered`.
    if offered and seats and status in (200, 400):
        context |= _offer(request, table, seats[offered.index])
    context |= {
        "table": table,
        "players": narration.name_players(seats, None),
        "is_seated": bool(access.seats),
    }
    response = render(request, "play/seat.html", context, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response


def _offer(request: HttpRequest, table: Table, seat: Seat) -> dict[str, Any]:
    name = request.POST.get("name") or seat.name or names.last_name(visitor_of(request))
    offer: dict[str, Any] = {"seat": seat, "name": name}
    if table.spec.uses_cards:
        offer["differing_cards"] = count_differences(catalogue_for(request), table.catalogue)
    if seating.chooses_a_deck(StoredGame(table), seat):
        offer |= {
            "chooses_a_deck": True,
            "deck_groups": decks.deck_groups(request, table.catalogue),
        }
    return offer


def _chosen_deck(request: HttpRequest, table: Table) -> seating.ChosenDeck | None:
    if code := request.POST.get("code", "").strip():
        return seating.ChosenDeck(decks.deck_in_code(code))
    if deck_id := request.POST.get("deck"):
        deck = decks.chosen_deck(request, deck_id, table.catalogue)
        return seating.ChosenDeck(deck.cards, deck)
    return None


@require_safe
def lobby(request: HttpRequest, table_id: str) -> HttpResponse:
    return closed_pages.lobby(request, *played_table_or_404(request, table_id))


@require_POST
def give_name(request: HttpRequest, table_id: str) -> HttpResponse:
    table, access = played_table_or_404(request, table_id)
    if not access.seats:
        raise RefusalError("not_your_seat", Phrase("That seat is not yours."), status=403)
    try:
        names.name_own_seats(visitor_of(request), request.POST.get("name", "").strip())
    except RefusalError as refusal:
        messages.error(request, say(refusal.reason))
    return redirect(table)
