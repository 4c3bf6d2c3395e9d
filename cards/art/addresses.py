"""Where each drawing is served. Every address holds a digest of what it serves."""

from functools import cache

from django.urls import reverse

from cards.art.icons import sprite
from cards.art.palettes import palette_name
from cards.art.pictures import card_back, picture_of, subject_of
from cards.outside_box import AnyCard


def picture_url(card: AnyCard) -> str:
    parts = (palette_name(card), subject_of(card), picture_of(card).digest)
    return reverse("art:picture", args=parts)


def back_url() -> str:
    return reverse("art:back", args=[card_back().digest])


@cache
def sprite_url() -> str:
    return reverse("art:sprite", args=[sprite().digest])
