"""Addresses that several deck pages lead to."""

from django.urls import reverse
from django.utils.translation import gettext as _

from decks.formats import deck_code
from decks.models import Deck, Visibility
from decks.rules import Counts


def icon_check_url(deck: Deck | Counts) -> str:
    """Cards that are no saved deck, as in a preview, travel as their deck code."""
    query = {"deck": deck.pk} if isinstance(deck, Deck) else {"code": deck_code.encode(deck)}
    return reverse("decks:icons", query=query)


def share_options(deck: Deck, *, with_settings: bool) -> dict[str, str]:
    """For the `share` tag. A private deck travels as its picture and its code."""
    options = {"code": deck_code.encode(deck.cards), "link": ""}
    if deck.cards:
        options["picture"] = reverse("decks:file", args=[deck.pk, "deck.jpg"])
    if deck.visibility == Visibility.PRIVATE:
        options["note"] = _(
            "This deck is private, so its link opens only for those who can edit it."
        )
    else:
        options |= {"link": deck.get_absolute_url(), "qr": reverse("decks:qr", args=[deck.pk])}
    if with_settings:
        options["more_url"] = reverse("decks:share", args=[deck.pk])
    return options
