"""One visitor's own values: reading the catalogue through them, and changing them."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from django.db import transaction

from cards.catalogue.revisions import current_catalogue, layered
from cards.definitions import Card, Catalogue
from cards.models import OwnCards
from cards.models.own_cards import own_values_of
from cards.own_values import OwnValues, with_entry
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from cards.web.visitors import visitor_of

__all__ = [
    "SAVES",
    "catalogue_for",
    "change_own_values",
    "drop_own_values",
    "own_values_of",
    "pin_of",
    "set_own_values",
]

SAVES = Limit("own-cards", times=6000, seconds=600)


def catalogue_for(request: Any) -> Catalogue:
    """The site's cards with this visitor's own values. Takes Django's request or the API's."""
    return layered(current_catalogue(), own_values_of(request))


def pin_of(catalogue: Catalogue) -> dict[str, Any]:
    """JSON from which `catalogue_at(pin["revision"], pin["own"])` gives the same catalogue back."""
    return {"revision": catalogue.revision, "own": dict(catalogue.own_values)}


def set_own_values(request: Any, slug: str, fields: Mapping[str, Any]) -> Card:
    """Confirms `fields` for this visitor and keeps the card's other values. Safe to repeat."""
    site = current_catalogue()
    change_own_values(request, lambda own: with_entry(site, own, slug, fields))
    return catalogue_for(request)[slug]


def drop_own_values(request: Any, slug: str, fields: Collection[str] | None = None) -> None:
    """Back to the site's values, for the named fields or the whole card."""

    def without(own: OwnValues) -> OwnValues:
        kept = {
            n: v for n, v in own.get(slug, {}).items() if fields is not None and n not in fields
        }
        return {each: values for each, values in {**own, slug: kept}.items() if values}

    change_own_values(request, without)


def change_own_values(request: Any, change: Callable[[OwnValues], OwnValues]) -> None:
    """The one write. It holds the row, so that two phones on one account lose nothing."""
    SAVES.check(request)
    visitor = visitor_of(request)
    holder = visitor.claim()
    if holder is None:
        reason = Phrase(
            "Own values belong to a browser or an account. Send its cookie and the CSRF header."
        )
        raise RefusalError("no_holder", reason, status=403)
    with transaction.atomic():
        stored, _ = OwnCards.objects.select_for_update().get_or_create(holder=holder)
        changed = change(stored.cards)
        if not changed and not stored.offered:
            stored.delete()
        elif changed != stored.cards:
            stored.cards = changed
            stored.save()
    visitor.own_values = changed
