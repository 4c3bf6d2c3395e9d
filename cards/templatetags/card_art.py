"""Cards and their icons on a page; docs/art.md shows each tag."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards import labels
from cards.art.addresses import back_url, picture_url, sprite_url
from cards.art.face import face_of
from cards.art.icons import icon_shapes
from cards.outside_box import AnyCard

register = template.Library()

_VARIANTS = ("full", "hero", "tile")
# Past each of these lengths, in characters, the name or the rules text takes a smaller size.
_NAME_STEPS = (16, 21, 36)
_TEXT_STEPS = (100, 165, 250)
_DECORATION = SafeString('aria-hidden="true"')


@register.simple_tag
def card_face(card: AnyCard, variant: str = "full") -> SafeString:
    """The card, as wide as its container. "hero" loads its picture at once; "tile" has no text."""
    if variant not in _VARIANTS:
        raise ValueError(f"Unknown card face {variant!r}: use one of {', '.join(_VARIANTS)}.")
    return _rendered_face(card, get_language(), variant)


@lru_cache(maxsize=2048)
def _rendered_face(card: AnyCard, language: str, variant: str) -> SafeString:
    face = face_of(card)
    length = len(face.note) + sum(len(line) + 15 for line in face.lines)
    html = render_to_string(
        "cards/face.html",
        {
            "face": face,
            "variant": variant,
            "picture": picture_url(card),
            "name_step": sum(len(face.name) > step for step in _NAME_STEPS),
            "text_step": sum(length > step for step in _TEXT_STEPS),
        },
    )
    return mark_safe(" ".join(html.split()))  # the template has escaped it


@register.simple_tag
def card_back() -> SafeString:
    return format_html(
        '<img class="card-back" src="{}" width="63" height="88" alt="{}" draggable="false">',
        back_url(),
        _("Face-down card"),
    )


@register.simple_tag
def card_picture(card: AnyCard, alt: str = "") -> SafeString:
    return picture_at(picture_url(card), alt)


@register.simple_tag
def picture_at(address: str, alt: str = "") -> SafeString:
    return format_html(
        '<img class="card-picture" src="{}" width="136" height="102" alt="{}" loading="lazy">',
        address,
        alt,
    )


@register.simple_tag
def card_glyph(name: str, label: str = "") -> SafeString:
    """Any icon of the sprite. Without a label it is decoration, hidden from screen readers."""
    is_painted_later = name.startswith("[[")
    if name not in icon_shapes() and not is_painted_later:
        raise ValueError(f"Unknown card icon {name!r}.")
    role = format_html('role="img" aria-label="{}"', label) if label else _DECORATION
    return format_html(
        '<svg class="card-icon card-icon--{0}" {1}><use href="{2}#{0}"/></svg>',
        name,
        role,
        sprite_url(),
    )


def _term_icon(family: str, term: str | None, names: labels.Labels, labelled: bool) -> SafeString:
    if not term:
        return SafeString()
    return card_glyph(f"{family}-{term}", str(names[term]) if labelled else "")


@register.simple_tag
def element_icon(element: str | None, labelled: bool = False) -> SafeString:
    return _term_icon("element", element, labels.ELEMENTS, labelled)


@register.simple_tag
def effect_icon(effect: str | None, labelled: bool = False) -> SafeString:
    return _term_icon("effect", effect, labels.EFFECTS, labelled)


@register.simple_tag
def kind_icon(kind: str | None, labelled: bool = False) -> SafeString:
    return _term_icon("kind", kind, labels.KINDS, labelled)


@register.simple_tag
def category_icon(category: str | None, labelled: bool = False) -> SafeString:
    return _term_icon("category", category, labels.CATEGORIES, labelled)
