"""Rows of cards. Each is rendered once and kept, as a page shows dozens that seldom change."""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from cards.definitions import MAX_CATALOGUE_CARDS, Card
from decks.collection import MAX_SINGLES
from decks.contents import Line, Offer

# Room for each page's rows of the largest catalogue, in both languages: about 6 MB.
_ROWS_KEPT = 6 * MAX_CATALOGUE_CARDS

register = template.Library()


@register.simple_tag
def card_rows(lines: Iterable[Line]) -> SafeString:
    language = get_language()
    return _joined(
        _row("decks/card_row.html", language, card=line.card, copies=line.copies) for line in lines
    )


@register.simple_tag
def count_rows(rows: Iterable[tuple[Card, str, bool]]) -> SafeString:
    draw = partial(_row, "decks/count_row.html", get_language(), most=MAX_SINGLES)
    return _joined(draw(card=card, value=value, refused=refused) for card, value, refused in rows)


@register.simple_tag
def offer_rows(offers: Iterable[Offer]) -> SafeString:
    draw = partial(_row, "decks/offer_row.html", get_language())
    return _joined(draw(offer=offer) for offer in offers)


@register.simple_tag
def held_rows(lines: Iterable[Line]) -> SafeString:
    """The deck's list for a browser with no JavaScript. Each card leads to its buttons."""
    draw = partial(_row, "decks/held_row.html", "")
    return _joined(draw(slug=it.card.slug, name=it.card.name, copies=it.copies) for it in lines)


@lru_cache(maxsize=_ROWS_KEPT)
def _row(template_name: str, language: str, **context: Hashable) -> str:
    return " ".join(render_to_string(template_name, context).split())


def _joined(rows: Iterable[str]) -> SafeString:
    return mark_safe("".join(rows))  # their templates have escaped them
