"""`{% part %}` is a `{% fragment %}` that a live page is sent only once. See `play/parts.py`."""

from django import template

from cards.templatetags.fragments import FragmentNode
from companion.play.parts import as_part

register = template.Library()


class PartNode(FragmentNode):
    def draw(self, context: template.Context) -> str:
        return as_part(super().draw(context))


register.tag("part", PartNode.read)
