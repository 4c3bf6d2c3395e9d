"""One visitor's own values: reading the catalogue through them, and changing them."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from cards.catalogue.revisions import current_catalogue, layered
from cards.definitions import Card, Catalogue
from cards.models import OwnCards
from cards.models.own_cards import own_values_of as own_values_of
from cards.own_values import OwnValues, checked_own_values, with_entries, with_entry
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from cards.web.visitors import visitor_of

SAVES = Limit("own-cards", times=6000, seconds=600)


def catalogue_for(request: Any) -> Catalogue:
    """The site's cards with this visitor's own values. Takes Django's request or the API's."""
    return layered(current_catalogue(), own_values_of(request))


def pin_of(catalogue: Catalogue) -> dict[str, Any]:
    """JSON from which `catalogue_at(pin["revision"], pin["own"])` gives the same catalogue back."""
    return {"revision": catalogue.revision, "own": dict(catalogue.own_values)}


def set_own_values(request: Any, slug: str, fields: Mapping[str, Any]) -> Card:
    """Confirms `fields` for this visitor and keeps the card's other values. Safe to repeat."""
    with _changing(request) as stored:
        stored.cards = with_entry(current_catalogue(), stored.cards, slug, fields)
        stored.replaced.pop(slug, None)
    return catalogue_for(request)[slug]


def drop_own_values(request: Any, slug: str, fields: Collection[str] | None = None) -> None:
    """Back to the site's values, for the named fields or the whole card."""
    with _changing(request) as stored:
        had = stored.cards.get(slug, {})
        kept = {name: had[name] for name in had if fields is not None and name not in fields}
        _replace(stored, {**stored.cards, slug: kept})


def drop_all_own_values(request: Any) -> None:
    with _changing(request) as stored:
        _replace(stored, {})


def copy_own_values(request: Any, theirs: OwnValues) -> None:
    """Where another player's values differ from the visitor's, theirs win."""
    with _changing(request) as stored:
        _replace(stored, with_entries(current_catalogue(), stored.cards, theirs))


def undo_replacement(request: Any) -> None:
    """Takes back the last removal or copy, but for the cards that were entered anew since."""
    with _changing(request) as stored:
        stored.cards = checked_own_values(stored.cards | stored.replaced)
        stored.replaced = {}


def set_offered(request: Any, offered: bool) -> None:
    with _changing(request) as stored:
        stored.offered = offered


def _replace(stored: OwnCards, own: OwnValues) -> None:
    old, new = stored.cards, {slug: fields for slug, fields in own.items() if fields}
    if new != old:
        stored.replaced = {s: old.get(s, {}) for s in {*old, *new} if old.get(s) != new.get(s)}
        stored.cards = new


@contextmanager
def _changing(request: Any) -> Iterator[OwnCards]:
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
        yield stored
        if stored.cards or stored.replaced or stored.offered:
            stored.save()
        else:
            stored.delete()
    visitor.own_values = stored.cards
