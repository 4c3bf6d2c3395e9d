"""Where the owner starts, and how they get to the next card."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from cards.corrections import slugs_by_name
from cards.definitions import MAX_NAME_LENGTH
from cards.lookup import suggest_cards
from cards.names import squeeze
from cards.owner.access import owner_only
from cards.owner.draft import load_draft
from cards.owner.offers import open_offers


@owner_only
@require_safe
def desk(request: HttpRequest) -> HttpResponse:
    draft = load_draft()
    context = {
        "draft": draft,
        "offers": open_offers(draft),
        "next": draft.next_to_confirm(),
        "to_confirm": [card for card in draft.cards.values() if card.provisional],
        "confirmed": [card for card in draft.cards.values() if not card.provisional],
    }
    return render(request, "cards/owner/desk.html", context)


@owner_only
@require_safe
@ensure_csrf_cookie
def pick(request: HttpRequest) -> HttpResponse:
    draft, typed = load_draft(), request.GET.get("q", "")[:MAX_NAME_LENGTH]
    found = [card.slug for card in suggest_cards(typed)] if typed else []
    if named := slugs_by_name(draft.cards).get(squeeze(typed)):
        found = [named]
    if len(found) == 1:
        return redirect(reverse("owner:edit", args=found, query={"then": "pick"}))
    cards = [draft.cards[slug] for slug in found if slug in draft.cards]
    context = {"draft": draft, "typed": typed, "cards": cards}
    return render(request, "cards/owner/pick.html", context)
