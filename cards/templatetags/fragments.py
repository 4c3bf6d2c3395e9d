"""Parts of a page that are rendered once and kept in this process.

    {% fragment deck.pk deck.version %}…{% endfragment %}

The part may depend on nothing but the language and the hashable values after the tag's name. So it
must hold no CSRF token. Django's own `cache` tag costs about as much as a small part does.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import Self

from django import template
from django.conf import settings
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

MAX_KEPT = 768
MAX_LENGTH = 16_000

register = template.Library()


@lru_cache(maxsize=MAX_KEPT)
def _holder(*key: Hashable) -> list[str]:
    """Empty until the fragment with this key has been rendered."""
    return []


class FragmentNode(template.Node):
    def __init__(self, nodelist: NodeList, values: list[FilterExpression]) -> None:
        self.nodelist, self.values = nodelist, values

    @classmethod
    def read(cls, parser: Parser, token: Token) -> Self:
        name, *values = token.split_contents()
        nodelist = parser.parse((f"end{name}",))
        parser.delete_first_token()
        return cls(nodelist, [parser.compile_filter(value) for value in values])

    def draw(self, context: template.Context) -> str:
        return self.nodelist.render(context)

    def render(self, context: template.Context) -> str:
        held = _holder(self, get_language(), *(value.resolve(context) for value in self.values))
        if held:
            return held[0]
        html = self.draw(context)
        if len(html) <= MAX_LENGTH and not settings.DEBUG:
            held.append(html)
        return html


register.tag("fragment", FragmentNode.read)
