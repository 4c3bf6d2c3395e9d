from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.catalogue import catalogue_for
from cards.definitions import Catalogue
from cards.phrases import RefusalError
from cards.web.partials import render_page_or_partial, wants_partial
from companion.trials import queue, wording
from companion.trials.models import Status
from companion.trials.queue import STARTER, Rival
from companion.trials.reach import reaches
from decks.access import Right, held_decks, may, visible_deck_or_404
from decks.models import Deck
from decks.services.gallery import site_decks
from decks.verdict import judge

OWN_DECKS_OFFERED = 50


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def trial(request: HttpRequest, deck_id: str) -> HttpResponse:
    """The address names the rival, so the right to see it is checked at every look."""
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    sent = request.POST if request.method == "POST" else request.GET
    link, rival, refusal = sent.get("link", "").strip(), Rival(catalogue), None
    try:
        rival = queue.rival_named(request, link or sent.get("against") or STARTER)
        if request.method == "POST":
            queue.enqueue(request, deck, rival, catalogue)
            queue.enqueue(request, deck, None, catalogue)
            return redirect(f"{request.path}?against={rival.id}")
    except RefusalError as error:
        refusal = error
    context = {"deck": deck, "rival": rival, **_trial_reports(deck, rival, catalogue)}
    if not wants_partial(request):
        context |= wording.reach_context(reaches(deck.cards, catalogue)) | {
            "is_legal": judge(deck.cards, catalogue).playable,
            "can_edit": may(request, Right.CHANGE, deck),
            "rival_groups": _rival_groups(request, deck, rival),
            "error": refusal and refusal.reason,
            "link": link,
        }
    elif refusal:
        return HttpResponse(headers={"HX-Refresh": "true"})
    status = refusal.status if refusal else 200
    return render_page_or_partial(request, "trials/trial.html", "results", context, status)


def _trial_reports(deck: Deck, rival: Rival, catalogue: Catalogue) -> dict[str, Any]:
    solo, duel = (queue.trial_of(deck, each, catalogue) for each in (None, rival))
    return {
        "solo": wording.report(solo, solo=True),
        "duel": wording.report(duel, solo=False),
        "is_running": Status.RUNNING in (solo.status, duel.status),
        "is_finished": solo.status is duel.status is Status.FINISHED,
    }


def _rival_groups(request: HttpRequest, deck: Deck, rival: Rival) -> list[tuple[str, list[Deck]]]:
    own = list(held_decks(request).exclude(pk=deck.pk)[:OWN_DECKS_OFFERED])
    ready_made = [each for each in site_decks(rival.catalogue) if each != deck]
    linked = [rival.deck] if rival.deck and rival.deck not in (*own, *ready_made) else []
    groups = [
        (_("From a link"), linked),
        (_("Your decks"), own),
        (_("Ready-made decks"), ready_made),
    ]
    return [(label, decks) for label, decks in groups if decks]
