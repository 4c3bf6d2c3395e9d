from django import template

from cards.owner.card_photos import photo_of

register = template.Library()
register.simple_tag(photo_of)
