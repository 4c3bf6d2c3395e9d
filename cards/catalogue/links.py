"""A card's addresses, here and at the publisher."""

from django.http import HttpRequest
from django.urls import reverse

from cards.definitions import Card
from cards.web.addresses import public_url

PUBLISHER = "https://cartasdecultura.com.br/"


def story_path(card: Card) -> str:
    return reverse("cards:story", args=[card.slug])


def short_url(request: HttpRequest, card: Card) -> str:
    """What the card's QR code holds."""
    return public_url(request, reverse("cards:short", args=[card.slug]))


def official_url(card: Card) -> str | None:
    if not card.official_path:
        return None
    return PUBLISHER + card.official_path + ("" if card.official_path.startswith("?") else "/")
