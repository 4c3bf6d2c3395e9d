"""Tells the scanner where a bare deck code leads."""

from django.urls import reverse

from cards.phrases import RefusalError
from cards.scanning.registry import CodeRoute
from decks.formats import deck_code

DECK_CODE_ROUTE = CodeRoute(
    rf"^(?:https?://[^/\s]+/decks/code/)?({deck_code.PREFIX}[0-9A-Z]{{12,}})/?$", "decks:code"
)


def deck_code_path(text: str) -> str | None:
    try:
        deck = deck_code.decode(text)
    except RefusalError:
        return None
    return reverse("decks:code", args=[deck_code.encode(deck)])
