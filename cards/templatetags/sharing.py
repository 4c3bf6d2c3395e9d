"""The one way to share a deck, a card, an invitation or a result."""

from typing import Any

from django import template

from cards.web.addresses import is_local, public_url

register = template.Library()


@register.inclusion_tag("components/share.html", takes_context=True)
def share(
    context: Any, name: str, title: str, link: str = "", *, text: str = "", **options: Any
) -> dict[str, Any]:
    """A Share button, and the dialog with the id `name` that stands in for a share sheet.

    `link` is a path or a whole address. The options:

    picture     its address; or `draw_picture=True` to draw the title and text on the phone
    code        a deck code, which is sent in place of a link that would not open
    qr          the address of the link's QR code, which is otherwise drawn into the page
    label, classes, link_label, note, more_url, more_label
    """
    link = public_url(context["request"], link) if link.startswith("/") else link
    local = bool(link) and is_local(link)
    code_first = bool(options.get("code")) and (local or not link)
    text = text or title
    return {
        **options,
        "name": name,
        "title": title,
        "link": link,
        "is_local": local,
        "code_first": code_first,
        "text": f"{text}\n{options['code']}" if code_first else text,
        "sent_link": "" if code_first else link,
    }
