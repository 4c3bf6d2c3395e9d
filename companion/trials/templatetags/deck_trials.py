from typing import Any

from django import template

from cards.catalogue import current_catalogue
from companion.trials.queue import Rival
from companion.trials.reach import reaches
from companion.trials.views import trial_reports
from companion.trials.wording import reach_context
from decks.models import Deck

register = template.Library()


@register.simple_tag
def deck_trial(deck: Deck) -> dict[str, Any]:
    """What the deck page shows, which lies in a layer that cannot import this one."""
    catalogue = current_catalogue()
    return reach_context(reaches(deck.cards, catalogue)) | trial_reports(deck, Rival(), catalogue)
