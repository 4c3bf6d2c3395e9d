"""The page that a deck code opens."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from decks import rules
from decks.contents import sections
from decks.formats import deck_code
from decks.services.importing import preview_mark
from decks.verdict import judge_reading
from decks.views.imports import EXAMPLE


@require_safe
def open_code(request: HttpRequest, code: str) -> HttpResponse:
    """Show the deck that a code holds. Nothing is stored until the visitor keeps it."""
    catalogue = catalogue_for(request)
    try:
        reading = deck_code.read_code(code, catalogue)
    except RefusalError as refusal:
        kept = {"text": code, "error": refusal.reason, "example": EXAMPLE}
        return render(request, "decks/import.html", kept, status=refusal.status)
    code = deck_code.encode(deck_code.decode(code))
    context = {
        "code": code,
        "verdict": judge_reading(reading, catalogue),
        "sections": sections(reading.cards, catalogue),
        "sizes": rules.sizes(reading.cards, catalogue),
        "previewed": preview_mark(code),
    }
    return render(request, "decks/code.html", context)
