"""A card's words, for the pages that list a deck."""

from django import template

from cards import labels
from cards.definitions import Card, Category
from cards.rules_text import rules_lines, rules_text
from cards.web.language import say
from decks.contents import Section
from decks.formats.writers import GROUP_TITLES
from decks.links import icon_check_url
from decks.rules import is_challenge

register = template.Library()
register.filter("type_line", labels.type_line)
register.filter("icon_check_url", icon_check_url)
register.filter("rules_text", rules_text)


@register.filter
def group_title(category: Category) -> str:
    return say(GROUP_TITLES[category])


@register.filter
def element_name(element: str) -> str:
    return str(labels.ELEMENTS[element])


@register.filter
def pile(card: Card) -> str:
    return "challenges" if is_challenge(card) else "main"


@register.filter
def kind_name(kind: str) -> str:
    return str(labels.KINDS[kind])


@register.filter
def effect_mark(card: Card) -> str:
    """The asterisk of a card whose effects, or lack of them, are provisional."""
    fields = {"abilities", *(line.field for line in rules_lines(card))}
    return "" if fields.isdisjoint(card.provisional) else "*"


@register.filter
def any_provisional(sections: list[Section]) -> bool:
    return any(line.card.provisional for section in sections for line in section.lines)
