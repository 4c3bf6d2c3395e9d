"""The coach's page: a review of a deck, and the search for a better swap."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalogue import catalogue_for
from cards.phrases import Phrase, RefusalError
from cards.web.partials import render_page_or_partial, wants_partial
from companion.trials import coach_wording
from companion.trials.coach.swaps import Swap
from companion.trials.coaching import Coach
from companion.trials.models import Status
from decks import rules
from decks.access import Right, editable_deck_or_404, may, visible_deck_or_404
from decks.services.collecting import collection_of
from decks.views.changed import redirect_to_change, version_in


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def coach(request: HttpRequest, deck_id: str) -> HttpResponse:
    coach = Coach(visible_deck_or_404(request, deck_id), catalogue_for(request))
    sent = request.POST if request.method == "POST" else request.GET
    owned_only = bool(sent.get("owned"))
    if request.method != "POST":
        return _page(request, coach, owned_only=owned_only)
    try:
        if "swap" not in sent:
            coach.start_review(request)
            return redirect(request.path)
        owned = collection_of(request).owned
        if owned_only and not owned:
            reason = Phrase("Your collection is empty. Say which cards you own first.")
            raise RefusalError("empty_collection", reason, status=409)
        coach.start_swap_search(request, owned.cards if owned_only else None)
    except RefusalError as refusal:
        return _page(request, coach, owned_only=owned_only, refusal=refusal)
    return redirect(f"{request.path}{'?owned=1' if owned_only else ''}#swap")


@require_POST
def make_swap(request: HttpRequest, deck_id: str) -> HttpResponse:
    coach = Coach(editable_deck_or_404(request, deck_id), catalogue_for(request))
    sent = request.POST
    swap = Swap(sent.get("out", ""), sent.get("into", ""), version_in(sent, "copies"))
    try:
        changed = coach.make_swap(swap, version=version_in(sent, "version"))
    except RefusalError as refusal:
        return _page(request, coach, owned_only=False, refusal=refusal)
    return redirect_to_change(coach.deck, changed)


def _page(
    request: HttpRequest, coach: Coach, *, owned_only: bool, refusal: RefusalError | None = None
) -> HttpResponse:
    deck, catalogue, owned = coach.deck, coach.catalogue, collection_of(request).owned
    review, search = coach.review(), coach.swap_search(owned.cards if owned_only else None)
    if owned and not owned_only and search.status is Status.NOT_STARTED:
        # Someone who comes back to the page finds the search that they left.
        among_owned = coach.swap_search(owned.cards)
        if among_owned.status is not Status.NOT_STARTED:
            search, owned_only = among_owned, True
    context = {
        "deck": deck,
        "error": refusal and refusal.reason,
        "is_playable": rules.is_playable(deck.cards, catalogue),
        "can_edit": may(request, Right.CHANGE, deck),
        "owned_only": owned_only,
        "has_collection": bool(owned),
        "review": coach_wording.review_report(review, coach.rivals, catalogue),
        "search": coach_wording.swap_report(search, catalogue),
        "guesses": coach_wording.guesses_in(deck.cards, catalogue),
        "is_running": Status.RUNNING in (review.status, search.status),
    }
    part = "swap" if request.GET.get("part") == "swap" else "review"
    if wants_partial(request) and not context["is_playable"]:
        return HttpResponse(headers={"HX-Refresh": "true"})
    status = refusal.status if refusal else 200
    return render_page_or_partial(request, "trials/coach.html", part, context, status)
