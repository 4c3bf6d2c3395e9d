"""Django's own tags, rendered once for each language wherever all their arguments are literals.

`{% translate "Cards" %}` gives the same text at every request, and a page holds a hundred such
tags. One with a variable among its arguments, or with `as`, is left as it is.
"""

import re
from collections.abc import Callable

from django import template
from django.template import Context, Node, defaulttags
from django.template.base import Parser, Token
from django.templatetags import i18n, static
from django.utils.translation import get_language

from cards.templatetags import page

register = template.Library()

Compile = Callable[[Parser, Token], Node]
_LITERAL = re.compile(r""""[^"]*"|'[^']*'|context""")


class _Memoised(Node):
    child_nodelists = ()

    def __init__(self, node: Node, language: Callable[[], str | None]) -> None:
        self._node = node
        self._language = language
        self._rendered: dict[tuple[str | None, bool], str] = {}

    def render(self, context: Context) -> str:
        key = (self._language(), context.autoescape)
        if key not in self._rendered:
            self._rendered[key] = self._node.render(context)
        return self._rendered[key]


def _memoising(compile_tag: Compile, language: Callable[[], str | None] = lambda: None) -> Compile:
    def compile_memoised(parser: Parser, token: Token) -> Node:
        node = compile_tag(parser, token)
        is_constant = all(map(_LITERAL.fullmatch, token.split_contents()[1:]))
        return _Memoised(node, language) if is_constant else node

    return compile_memoised


register.tag("icon", _memoising(page.register.tags["icon"]))
register.tag("static", _memoising(static.do_static))
register.tag("translate", _memoising(i18n.do_translate, get_language))
register.tag("url", _memoising(defaulttags.url))
