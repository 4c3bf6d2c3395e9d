"""A card's addresses, here and at the publisher."""

from django.http import HttpRequest
from django.urls import reverse

from cards.outside_box import AnyCard, outside_cards
from cards.web.addresses import public_url

PUBLISHER = "https://cartasdecultura.com.br/"


def story_path(card: AnyCard) -> str:
    return reverse("cards:story", args=[card.slug])


def short_url(request: HttpRequest, card: AnyCard) -> str:
    """What the card's QR code holds."""
    return public_url(request, reverse("cards:short", args=[card.slug]))


def official_url(card: AnyCard) -> str | None:
    path = card.official_path or outside_cards().get(card.slug, card).official_path
    if not path:
        return None
    return PUBLISHER + path + ("" if path.startswith("?") else "/")


def listing_url(card: AnyCard) -> str | None:
    """Where the publisher shows a card whose own page we have not found."""
    outside = outside_cards().get(card.slug)
    return PUBLISHER + outside.seen_at if outside and outside.seen_at else None
