"""Deleting a deck, which can be undone for a while."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cards.web.visitors import visitor_of
from decks.access import AnyRequest, kept_by
from decks.models import Deck
from decks.models.deck import DeckQuerySet
from decks.services import publishing
from decks.services.saving import locked

UNDO_PERIOD = timedelta(days=30)
# No browser keeps the cookie that holds such a deck for longer.
ABANDONED_AFTER = timedelta(days=400)
_PURGED_AT_ONCE = 20


def delete(deck: Deck, version: int | None = None) -> None:
    with locked(deck, version) as fresh:
        fresh.deleted_at = timezone.now()
        fresh.save(update_fields=["deleted_at"])
        publishing.withdraw(fresh)
    _purge_expired()


@transaction.atomic
def undelete(deck: Deck) -> Deck:
    if Deck.objects.filter(pk=deck.pk, deleted_at__isnull=False).update(deleted_at=None):
        deck.refresh_from_db()
        if deck.is_published:
            publishing.reinstate(deck)
    return deck


def recently_deleted(request: AnyRequest) -> DeckQuerySet:
    since = timezone.now() - UNDO_PERIOD
    return kept_by(visitor_of(request)).filter(deleted_at__gte=since).order_by("-deleted_at")


def purge_abandoned() -> bool:
    """Removes a few decks that were opened and never touched. Returns whether it found any."""
    untouched = Deck.objects.working().filter(
        updated_at__lt=timezone.now() - ABANDONED_AFTER,
        version=1,
        name="",
        notes="",
        author="",
        cards={},
        forked_from=None,
    )
    some = list(untouched.values_list("pk", flat=True)[:_PURGED_AT_ONCE])
    return bool(some and untouched.filter(pk__in=some).delete()[0])


def _purge_expired() -> None:
    """Each deletion clears away a few old ones, so no scheduled job is needed."""
    expired = Deck.objects.filter(deleted_at__lt=timezone.now() - UNDO_PERIOD)
    Deck.objects.filter(
        pk__in=list(expired.values_list("pk", flat=True)[:_PURGED_AT_ONCE])
    ).delete()
