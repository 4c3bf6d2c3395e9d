"""What a board's template needs: buttons and forms that tap."""

import json
import re
from typing import Any

from django import template
from django.template import Context
from django.template.defaulttags import CsrfTokenNode
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


def _encode(tap_type: str, fields: dict[str, Any]) -> str:
    """In a painted template a field may be `"[[=name]]"`, which brings its own quotes."""
    encoded = json.dumps({"type": tap_type, **fields}, separators=(",", ":"))
    return re.sub(r'"(\[\[=[\w.]+]])"', r"\1", encoded)


@register.simple_tag
def table_tap(tap_type: str, /, **fields: Any) -> SafeString:
    """The attributes of a button for an event that a finished table takes too."""
    return format_html('form="tap-form" name="tap" value="{}"', _encode(tap_type, fields))


@register.simple_tag(takes_context=True)
def tap(context: Context, tap_type: str, /, **fields: Any) -> SafeString:
    disabled = "" if context.get("can_tap") else " disabled"
    if context.get("painted"):
        disabled = "[[^can_tap]] disabled[[/can_tap]]"
    return format_html("{}{}", table_tap(tap_type, **fields), disabled)


@register.simple_tag
def painted_url(route: str, mark: str = "[[id]]") -> str:
    """The address of a table's page, with a mark for its id. `url` would refuse the mark."""
    return reverse(route, args=["TABLE"]).replace("TABLE", mark)


@register.simple_tag(takes_context=True)
def tap_form(context: Context) -> SafeString:
    if context.get("painted"):
        return SafeString('method="post" action="/tables/[[id]]/taps/[[query]]" data-tap-form')
    url = reverse("tables:taps", args=[context["table"].pk])
    query = context["request"].GET.urlencode()
    return format_html('method="post" action="{}" data-tap-form', f"{url}?{query}".rstrip("?"))


@register.simple_tag(takes_context=True)
def tap_fields(context: Context, tap_type: str = "", /, **fields: Any) -> SafeString:
    hidden = '<input type="hidden" name="{}" value="{}">'
    return format_html(
        "{}{}{}",
        CsrfTokenNode().render(context),
        format_html(hidden, "form_id", context["form_id"]),
        format_html(hidden, "tap", _encode(tap_type, fields)) if tap_type else "",
    )
