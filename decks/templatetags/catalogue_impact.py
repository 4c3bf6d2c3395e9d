"""For the owner, before they publish: which decks would stop being legal."""

from dataclasses import dataclass

from django import template
from django.utils.translation import pgettext

from cards.definitions import Catalogue
from decks import rules
from decks.models import Deck
from decks.ready_made import bundled_decks, legal_version
from decks.starter import starter_deck

MAX_DECKS_JUDGED = 1000

register = template.Library()


@dataclass(frozen=True, slots=True)
class Impact:
    broken: int
    judged: int
    is_sample: bool  # there are more decks than the most recent ones that were judged
    repaired: list[str]  # the names of ready-made decks that visitors would get adjusted
    left_out: list[str]  # and of those that no adjusting makes legal


@register.simple_tag
def catalogue_impact(before: Catalogue, after: Catalogue) -> Impact:
    saved = Deck.objects.working().filter(legal_revision__isnull=False).order_by("-updated_at")
    decks = list(saved.values_list("cards", flat=True)[: MAX_DECKS_JUDGED + 1])
    judged = decks[:MAX_DECKS_JUDGED]
    broken = sum(not rules.is_legal(d, after) and rules.is_legal(d, before) for d in judged)
    ready_made = [
        (pgettext("played games", "Starter deck"), starter_deck()),
        *Deck.objects.filter(pk__in=bundled_decks(), taken_down=False).values_list("name", "cards"),
    ]
    fates = [
        (name, legal_version(cards, after))
        for name, cards in ready_made
        if not rules.is_legal(cards, after)
    ]
    return Impact(
        broken,
        len(judged),
        is_sample=len(decks) > len(judged),
        repaired=[name for name, cards in fates if cards],
        left_out=[name for name, cards in fates if not cards],
    )
