from django import template
from django.template import RequestContext

from cards.catalogue import catalogue_for
from companion.trials.reach import Reach, reaches
from decks.models import Deck

register = template.Library()


@register.simple_tag(takes_context=True)
def challenges_out_of_reach(context: RequestContext, deck: Deck) -> list[Reach]:
    found = reaches(deck.cards, catalogue_for(context.request))
    return [each for each in found if not each.is_outright]
