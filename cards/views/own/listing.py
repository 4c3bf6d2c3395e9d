"""The visitor's own values: the list, its undoing, the offer to the site, and the card file."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from cards.card_files.writing import as_csv, as_json
from cards.catalogue import catalogue_for, current_catalogue, own_cards
from cards.definitions import Catalogue
from cards.models import OwnCards
from cards.owner.changes import card_change
from cards.phrases import Phrase, RefusalError
from cards.web.downloads import download
from cards.web.visitors import visitor_of

_FILE_NAME = "poranduba-my-cards"


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    stored = OwnCards.held_by(visitor).order_by("holder").first() or OwnCards()
    if stored.cards:
        # Mends a browser that missed the answer to its first save, and so its marking cookie.
        visitor.own_values = stored.cards
        visitor.claim()
    site, seen = current_catalogue(), catalogue_for(request)
    context = {
        "changes": [
            card_change(site.get(slug), seen[slug]) for slug in seen if slug in stored.cards
        ],
        "unused": {s: own.get("name", s) for s, own in stored.cards.items() if s not in seen},
        "offered": stored.offered,
        "done": stored.replaced and request.GET.get("done"),
        "replaced_count": len(stored.replaced),
    }
    return render(request, "cards/own/index.html", context)


def with_undo(done: str) -> HttpResponse:
    return redirect(reverse("own_cards:index", query={"done": done}))


@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    if "all" in request.POST:
        own_cards.drop_all_own_values(request)
    else:
        own_cards.drop_own_values(request, request.POST.get("slug", ""))
    return with_undo("removed")


@require_POST
def undo(request: HttpRequest) -> HttpResponse:
    own_cards.undo_replacement(request)
    return redirect("own_cards:index")


@require_POST
def offer(request: HttpRequest) -> HttpResponse:
    offered = request.POST.get("offered") == "yes"
    own_cards.set_offered(request, offered)
    if offered:
        messages.success(request, _("Thank you! The site’s owner can now see your values."))
    else:
        messages.success(request, _("Your values are no longer offered to the site."))
    return redirect("own_cards:index")


@require_safe
def as_csv_file(request: HttpRequest) -> HttpResponse:
    data = as_csv(_own_cards(request), portuguese=get_language() == "pt-br")
    return download(data, _FILE_NAME, "csv", "text/csv; charset=utf-8")


@require_safe
def as_json_file(request: HttpRequest) -> HttpResponse:
    return download(as_json(_own_cards(request)), _FILE_NAME, "json", "application/json")


def _own_cards(request: HttpRequest) -> Catalogue:
    """Of revision 0, since the file is meant for other sites, whose revisions are not ours."""
    seen = catalogue_for(request)
    cards = [card for slug, card in seen.items() if slug in seen.own_values]
    if not cards:
        reason = Phrase("You have entered no card’s values yet.")
        raise RefusalError("no_own_values", reason, status=404)
    return Catalogue(cards, 0)
