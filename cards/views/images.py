"""A card's QR code, the owner's photo of it, and the picture beside a link to it in chat apps."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from cards import labels
from cards.catalogue import catalogue_for
from cards.catalogue.links import short_url
from cards.models import CardPhoto
from cards.outside_box import AnyCard, known_cards
from cards.qr import qr_png, qr_svg
from cards.views.link_preview import link_preview_png
from cards.web.heavy_work import result_of
from cards.web.page_cache import cached_page
from cards.web.process_pool import DRAWINGS, Job

PREVIEW = Job(link_preview_png, DRAWINGS, seconds=10)


@require_safe
@cached_page
def code_png(request: HttpRequest, slug: str) -> HttpResponse:
    return HttpResponse(qr_png(short_url(request, _card_or_404(request, slug))), "image/png")


@require_safe
@cached_page
def code_svg(request: HttpRequest, slug: str) -> HttpResponse:
    return HttpResponse(qr_svg(short_url(request, _card_or_404(request, slug))), "image/svg+xml")


@require_safe
@cached_page
def preview(request: HttpRequest, slug: str) -> HttpResponse:
    card = _card_or_404(request, slug)
    # Folk or Wonder is a guess for most cards, and a picture has no room to say so.
    caption = labels.type_line(card)
    if "category" in card.provisional and card.element:
        caption = str(labels.ELEMENTS[card.element])
    return HttpResponse(result_of(request, PREVIEW, card, caption), "image/png")


@require_safe
def photo(request: HttpRequest, slug: str, digest: str) -> HttpResponse:
    """The owner's photo. Another photo gets another address, so browsers may keep this one."""
    stored = get_object_or_404(CardPhoto, slug=slug, digest=digest)
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return HttpResponse(bytes(stored.jpeg), "image/jpeg", headers=headers)


def _card_or_404(request: HttpRequest, slug: str) -> AnyCard:
    try:
        return known_cards(catalogue_for(request))[slug]
    except KeyError:
        raise Http404 from None
