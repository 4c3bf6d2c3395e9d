"""Make it legal: the proposal, and applying it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from cards.catalogue import catalogue_for
from cards.phrases import Phrase, RefusalError
from cards.web.partials import render_page_or_partial
from decks.access import editable_deck_or_404
from decks.contents import sections
from decks.differences import differences
from decks.formats import deck_code
from decks.links import icon_check_url
from decks.services import collecting, repairing
from decks.verdict import judge
from decks.views.changed import redirect_to_change, version_in

_PROPOSAL_CHANGED = Phrase(
    "The changes are not those that you saw. Look them over and apply again."
)


@require_http_methods(["GET", "HEAD", "POST"])
def make_legal(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck, catalogue = editable_deck_or_404(request, deck_id), catalogue_for(request)
    asked = request.POST if request.method == "POST" else request.GET
    pinned, owned_only = set(asked.getlist("pin")), "owned" in asked
    owned = collecting.collection_of(request).owned
    proposal = repairing.propose(request, deck, pinned, owned if owned_only else None)
    previewed = deck_code.encode(proposal.deck) if proposal.deck else ""
    error, status = None, 200
    if "apply" in request.POST and proposal.deck:
        try:
            if request.POST.get("previewed") != previewed:
                raise RefusalError("preview_changed", _PROPOSAL_CHANGED, status=409)
            version = version_in(request.POST, "version")
            return redirect_to_change(
                deck, repairing.apply(request, deck, proposal.deck, version=version)
            )
        except RefusalError as refusal:
            error, status = refusal.reason, refusal.status
    changes = differences(deck.cards, proposal.deck or deck.cards, catalogue)
    context = {
        "deck": deck,
        "error": error,
        "proposal": proposal,
        "previewed": previewed,
        "added": [(change, catalogue[change.slug]) for change in changes if change.change > 0],
        "removed": [
            (change, catalogue.get(change.slug)) for change in changes if change.change < 0
        ],
        "sections": sections(deck.cards, catalogue),
        "verdict": judge(deck.cards, catalogue),
        "on_guesses": repairing.acts_on_guesses(deck, proposal, catalogue),
        "check_url": icon_check_url(deck),
        "pinned": pinned & deck.cards.keys(),
        "owned_only": owned_only,
        "has_collection": bool(owned),
    }
    return render_page_or_partial(request, "decks/repair.html", "proposal", context, status)
