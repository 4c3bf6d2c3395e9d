"""What anyone who may see a deck can see of it."""

import time
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.definitions import Catalogue
from cards.qr import qr_png
from cards.web.addresses import public_origin, public_url
from cards.web.heavy_work import result_of
from cards.web.limits import Limit
from cards.web.process_pool import DRAWINGS, Job
from decks import access, contents
from decks.access import Right, may
from decks.differences import differences, in_common
from decks.exports.link_preview import preview_jpeg
from decks.links import share_options
from decks.models import Deck
from decks.notes import notes_html
from decks.services import gallery, publishing, reactions
from decks.services.overview import credit, overview
from decks.services.site_decks import notes_of

PREVIEW = Job(preview_jpeg, DRAWINGS, seconds=10)
PREVIEW_LIMIT = Limit("deck-preview", times=600, seconds=600)
RIVALS_OFFERED = 12


@require_safe
def detail(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.visible_deck_or_404(request, deck_id)
    seen = overview(deck, catalogue_for(request))
    can_edit = may(request, Right.CHANGE, deck)
    context = {
        "deck": deck,
        "overview": seen,
        "verdict": seen.verdict,
        "catalogue": seen.catalogue,
        "can_edit": can_edit,
        "drawn_at": str(time.time()),
        "here": deck.get_absolute_url(),
        "sections": contents.sections(deck.cards, seen.catalogue),
        "as_faces": request.GET.get("view") == "faces",
        "notes": notes_html(notes_of(deck), seen.catalogue),
        "credit": credit(request, deck),
        "origin": public_origin(request),
        "sharing": partial(share_options, deck, with_settings=can_edit),
        "adjustments": deck.original_cards
        and differences(deck.original_cards, deck.cards, seen.catalogue),
        **_publication(request, deck),
    }
    return render(request, "decks/detail.html", context)


def _publication(request: HttpRequest, deck: Deck) -> dict[str, Any]:
    """The links between a working deck and its snapshots that this visitor may follow."""
    if not deck.is_snapshot:
        return {"published": publishing.published_snapshot(deck)}
    source = deck.source
    own_source = source if source and may(request, Right.CHANGE, source) else None
    return {
        "liked": reactions.is_liked(request, deck),
        "own_source": own_source,
        "has_replaced": own_source and publishing.replaced_snapshots(own_source).exists(),
        "newer": publishing.published_snapshot(source) if source and not deck.in_gallery else None,
    }


@require_safe
def compare(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.visible_deck_or_404(request, deck_id)
    catalogue = catalogue_for(request)
    context: dict[str, Any] = {"deck": deck, "named": request.GET.get("with", "")}
    if context["named"]:
        try:
            context |= _comparison(
                deck, access.visible_deck_named(request, context["named"]), catalogue
            )
        except Http404:
            context["error"] = _("We found no deck at that link. It may be private or deleted.")
    rivals = [*access.held_decks(request)[:RIVALS_OFFERED], *gallery.site_decks(catalogue)]
    context["rivals"] = [rival for rival in rivals if rival != deck]
    return render(request, "decks/compare.html", context, status=404 if "error" in context else 200)


def _comparison(deck: Deck, other: Deck, catalogue: Catalogue) -> dict[str, Any]:
    shared = in_common(deck.cards, other.cards)
    return {
        "other": other,
        "sides": [
            {
                "overview": overview(side, catalogue),
                "extra": differences(shared, side.cards, catalogue),
            }
            for side in (deck, other)
        ],
        "shared_count": sum(shared.values()),
        "sections": contents.sections(shared, catalogue),
    }


@require_safe
def preview(request: HttpRequest, deck_id: str) -> HttpResponse:
    cover = overview(access.visible_deck_or_404(request, deck_id), catalogue_for(request)).cover
    if not cover:
        raise Http404
    PREVIEW_LIMIT.check(request)
    return _picture(result_of(request, PREVIEW, tuple(cover)), "image/jpeg")


@require_safe
def qr_code(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.visible_deck_or_404(request, deck_id)
    return _picture(qr_png(public_url(request, deck.get_absolute_url())), "image/png")


def _picture(content: bytes, content_type: str) -> HttpResponse:
    # No shared cache may keep it: the deck can be made private at any time.
    return HttpResponse(content, content_type, headers={"Cache-Control": "private, no-cache"})
