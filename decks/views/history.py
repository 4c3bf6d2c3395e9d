"""A deck's history, which only its keepers see."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from cards.web.language import say
from decks import access
from decks.models import Deck
from decks.services import editing, history
from decks.views.forms import version_in

STEPS_PER_PAGE = 25


@require_safe
def timeline(request: HttpRequest, deck_id: str) -> HttpResponse:
    return _timeline_page(request, access.editable_deck_or_404(request, deck_id))


@require_POST
def restore(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.editable_deck_or_404(request, deck_id)
    try:
        editing.restore(
            deck,
            version_in(request.POST, "to"),
            version=version_in(request.POST),
            catalogue=catalogue_for(request),
        )
    except RefusalError as refusal:
        messages.error(request, say(refusal.reason))
        return _timeline_page(request, deck, refusal.status)
    messages.success(request, _("Restored. The version that it replaced is in the history."))
    return redirect(deck)


def _timeline_page(request: HttpRequest, deck: Deck, status: int = 200) -> HttpResponse:
    steps = history.steps(deck, catalogue_for(request))
    page = Paginator(steps, STEPS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "decks/history.html", {"deck": deck, "page": page}, status=status)
