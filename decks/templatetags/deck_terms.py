"""A card's words, for the pages that list a deck."""

from django import template

from cards import labels
from cards.definitions import Card
from cards.rules_text import rules_text
from decks.rules import is_challenge

register = template.Library()
register.filter("type_line", labels.type_line)
register.filter("rules_text", rules_text)


@register.filter
def category_name(category: str) -> str:
    return str(labels.CATEGORIES[category])


@register.filter
def element_name(element: str) -> str:
    return str(labels.ELEMENTS[element])


@register.filter
def pile(card: Card) -> str:
    return "challenges" if is_challenge(card) else "main"


@register.filter
def kind_name(kind: str) -> str:
    return str(labels.KINDS[kind])
