"""After an import or a repair: what changed, and the way back."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from decks import rules
from decks.access import editable_deck_or_404
from decks.differences import differences
from decks.models import Deck
from decks.services import history
from decks.verdict import judge

_MAX_VERSION_DIGITS = 9


def version_in(data: QueryDict, field: str) -> int:
    """Zero for anything but a number, which then fails as any stale version does."""
    written = data.get(field, "")
    return int(written) if written.isdecimal() and len(written) <= _MAX_VERSION_DIGITS else 0


def redirect_to_change(before: Deck, after: Deck) -> HttpResponse:
    if before.cards == after.cards:
        return redirect(after)
    return redirect(reverse("decks:changed", args=[after.pk], query={"at": after.version}))


@require_safe
def show(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = editable_deck_or_404(request, deck_id)
    at = version_in(request.GET, "at")
    before, after = history.entry_at(deck, at - 1), history.entry_at(deck, at)
    catalogue = catalogue_for(request)
    context = {
        "deck": deck,
        "entry": after,
        "undo_to": at - 1,
        "at": at,
        "verdict": judge(after.cards, catalogue),
        "sizes": rules.sizes(after.cards, catalogue),
        "differences": differences(before.cards, after.cards, catalogue),
    }
    return render(request, "decks/changed.html", context)
