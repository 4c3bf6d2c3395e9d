"""Where each drawing is served. Every address holds a digest of what it serves."""

from functools import cache, lru_cache

from django.urls import reverse

from cards.art.icons import sprite
from cards.art.palettes import palette_name
from cards.art.pictures import card_back, picture, subject_of
from cards.outside_box import AnyCard


def picture_url(card: AnyCard) -> str:
    return _picture_url(palette_name(card), subject_of(card))


@lru_cache(maxsize=4096)  # More than any catalogue holds: the digest costs a drawing.
def _picture_url(palette: str, subject: str) -> str:
    return reverse("art:picture", args=[palette, subject, picture(palette, subject).digest])


def back_url() -> str:
    return reverse("art:back", args=[card_back().digest])


@cache
def sprite_url() -> str:
    return reverse("art:sprite", args=[sprite().digest])
