"""For the owner, before they publish: which saved decks would stop being legal."""

from dataclasses import dataclass

from django import template

from cards.definitions import Catalogue
from decks import rules
from decks.models import Deck

MAX_DECKS_JUDGED = 1000

register = template.Library()


@dataclass(frozen=True, slots=True)
class Impact:
    broken: int
    judged: int
    is_sample: bool  # there are more decks than the most recent ones that were judged


@register.simple_tag
def catalogue_impact(before: Catalogue, after: Catalogue) -> Impact:
    saved = Deck.objects.working().filter(legal_revision__isnull=False).order_by("-updated_at")
    decks = list(saved.values_list("cards", flat=True)[: MAX_DECKS_JUDGED + 1])
    judged = decks[:MAX_DECKS_JUDGED]
    broken = sum(not rules.is_legal(d, after) and rules.is_legal(d, before) for d in judged)
    return Impact(broken, len(judged), len(decks) > len(judged))
