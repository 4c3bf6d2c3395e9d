"""Poranduba's place on the Play page, and the guided game that starts there."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from cards.bundled import bundled_catalogue
from cards.web.visitors import visitor_of
from companion.play import names
from companion.play.screen import Offer
from companion.screens.poranduba import daily
from companion.tables import lifecycle
from companion.tables.models import Seat

CARDS_ON_THE_COVER = ("saci-perere", "boitata", "boto-cor-de-rosa")


def _offer_context(request: HttpRequest) -> dict[str, Any]:
    cover = [bundled_catalogue()[slug] for slug in CARDS_ON_THE_COVER]
    return {"cover": cover, **daily.offer_context(request)}


OFFER = Offer(
    cover="screens/poranduba/play/cover.html",
    template="screens/poranduba/play/offer.html",
    context=_offer_context,
)


@require_POST
def learn(request: HttpRequest) -> HttpResponse:
    lifecycle.NEW_TABLES.check(request)
    seats = [Seat(index=0, name=names.last_name(visitor_of(request))), Seat(index=1, bot="random")]
    options = {"guided": True, "first_seat": 0}
    table = lifecycle.open_table(visitor_of(request), "play", "poranduba", seats, options)
    return redirect(table)
