"""A visitor's collection: one row for a browser or an account."""

from django.db import transaction

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from cards.web.visitors import visitor_of
from decks.access import AnyRequest
from decks.collection import MAX_SINGLES, Owned
from decks.formats.counts import read_counts
from decks.models import Collection

SAVES = Limit("collection", times=600, seconds=600)


def collection_of(request: AnyRequest) -> Collection:
    """The account's, else the browser's, else an empty one that is not stored."""
    return Collection.held_by(visitor_of(request)).order_by("holder").first() or Collection()


def checked(boxes: int, singles: object, catalogue: Catalogue) -> Owned:
    reading = read_counts(singles, catalogue)
    if reading.unread:
        raise RefusalError("unknown_card", reading.unread[0].message)
    if max(reading.cards.values(), default=0) > MAX_SINGLES:
        reason = Phrase("A collection holds at most %(limit)s of one card.", limit=MAX_SINGLES)
        raise RefusalError("bad_count", reason)
    return Owned(boxes, reading.cards)


def save(request: AnyRequest, owned: Owned, *, version: int) -> Collection:
    SAVES.check(request)
    holder = visitor_of(request).claim()
    if holder is None:
        reason = Phrase(
            "A stored collection belongs to a browser or an account. "
            "A program can send its own as “collection” with each call."
        )
        raise RefusalError("no_holder", reason, status=403)
    with transaction.atomic():
        collection, _ = Collection.objects.select_for_update().get_or_create(holder=holder)
        if collection.version != version:
            reason = Phrase(
                "Your collection was changed in another tab or on another phone. What you "
                "entered is still here and is not saved yet: save again to use it instead."
            )
            raise RefusalError("stale_version", reason, status=409, version=collection.version)
        collection.store(owned)
    return collection
