"""Tags that every template has without loading them."""

from functools import cache
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from lucide.templatetags.lucide import lucide

from cards.phrases import Phrase
from cards.qr import qr_svg
from cards.web import addresses, language
from cards.web.slots import SLOTS

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A decorative Lucide icon; the words beside it carry the meaning."""
    return mark_safe(lucide(name, size=None, **{"class": "icon", "aria_hidden": "true"}))


@register.filter
def say(phrase: Phrase | str | None) -> str:
    return language.say(phrase) if isinstance(phrase, Phrase) else phrase or ""


@register.simple_tag(takes_context=True)
def public_url(context: Any, path: str) -> str:
    return addresses.public_url(context["request"], path)


@register.simple_tag(takes_context=True)
def slot(context: Any, name: str) -> SafeString:
    """The templates that the site put in this slot, rendered with the page's own context."""
    templates = map(context.template.engine.get_template, SLOTS.get(name, ()))
    return mark_safe("".join(template.render(context) for template in templates))


@register.simple_tag
def qr_code(text: str, label: str) -> SafeString:
    drawing = mark_safe(qr_svg(text))
    return format_html('<span class="qr" role="img" aria-label="{}">{}</span>', label, drawing)
