"""The cards as data, which a phone keeps so as to scan, search and build with no connection."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from cards import labels
from cards.art.addresses import picture_url
from cards.bundled import bundled_catalogue
from cards.catalogue import catalogue_for
from cards.catalogue.filters import ORDERS, facets_of
from cards.catalogue.links import story_path
from cards.definitions import Card
from cards.models import TiedCode
from cards.outside_box import AnyCard, known_cards
from cards.records import card_to_record
from cards.scanning.card_addresses import PUBLISHER_HOST, publisher_pages
from cards.scanning.registry import PAGE_KINDS
from cards.scanning.results import plain_form
from cards.search import Order, in_order
from cards.templatetags.card_art import card_face
from cards.web.page_cache import cached_page


@require_safe
@cached_page
def card_data(request: HttpRequest) -> HttpResponse:
    catalogue = catalogue_for(request)
    cards = list(known_cards(catalogue).values())
    ties = TiedCode.objects.values_list("text", "slug")
    data = {
        "revision": catalogue.revision,
        "own_digest": catalogue.own_digest,
        "language": get_language(),
        "cards": [_card(card) for card in cards],
        "orders": {order: _sorted_slugs(cards, order) for order in ORDERS},
        "publisher": {"host": PUBLISHER_HOST, "pages": publisher_pages(catalogue)},
        "tied": {plain_form(text): slug for text, slug in ties},
        "code_routes": [
            {"kind": name, "pattern": code.pattern, "path": reverse(code.route, args=["$1"])}
            for name, kind in PAGE_KINDS.items()
            if (code := kind.code_route)
        ],
    }
    return JsonResponse(data, json_dumps_params={"ensure_ascii": False, "separators": (",", ":")})


def _card(card: AnyCard) -> dict[str, Any]:
    return {
        "slug": card.slug,
        "name": card.name,
        "spellings": card.other_spellings,
        "url": story_path(card),
        "picture": picture_url(card),
        "playable": isinstance(card, Card),
        "in_box": card.slug in bundled_catalogue(),
        "category": card.category,
        "element": card.element,
        "master": card.master,
        "strength": card.strength,
        "health": card.health,
        "icons": card.icons,
        "normal": card.is_normal,
        "challenge_kind": card.challenge_kind,
        "provisional": card.provisional,
        "type_line": labels.type_line(card, starred=True),
        "record": card_to_record(card) if isinstance(card, Card) else None,
        "face": card_face(card),
        "tile": card_face(card, "tile"),
        "facets": facets_of(card),
    }


def _sorted_slugs(cards: list[AnyCard], order: str) -> list[str]:
    ordered = in_order(cards, Order(order.removeprefix("-")), reverse=order.startswith("-"))
    return [card.slug for card in ordered]
