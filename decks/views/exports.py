"""A deck's export page and its files."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.printing.views import MAX_PRINTED_CARDS
from cards.web.addresses import public_origin, public_url
from cards.web.language import say
from decks.access import visible_deck_or_404
from decks.exports import exporting
from decks.formats import deck_code, writers


@require_safe
def choose(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = visible_deck_or_404(request, deck_id)
    code = deck_code.encode(deck.cards)
    printable = [slug for slug in deck.cards if slug in catalogue_for(request)]
    context = {
        "deck": deck,
        "code": code,
        "code_link": public_url(request, reverse("decks:code", args=[code])),
        "text": writers.as_text(deck.name, deck.cards, catalogue_for(request), say),
        "pick_url": reverse("print:index", query={"card": printable[:MAX_PRINTED_CARDS]}),
        "passing_origin": None if settings.PUBLIC_URL else public_origin(request),
    }
    return render(request, "decks/export.html", context)


@require_safe
def file(request: HttpRequest, deck_id: str, file_name: str) -> HttpResponse:
    return exporting.exported(request, visible_deck_or_404(request, deck_id), file_name)
