"""The one way that a working deck is written: locked, checked against a version, then saved."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from decks import rules
from decks.models import Change, Deck
from decks.services import history


@contextmanager
def locked(deck: Deck, version: int | None = None) -> Iterator[Deck]:
    """The deck as now stored, which nobody else can write until the block ends."""
    with transaction.atomic():
        fresh = Deck.objects.working().select_for_update(no_key=True).filter(pk=deck.pk).first()
        if fresh is None:
            raise Http404
        if version is not None and version != fresh.version:
            reason = Phrase(
                "This deck was changed in another tab or on another phone, so nothing was saved. "
                "Look it over and try again."
            )
            raise RefusalError("stale_version", reason, status=409, version=fresh.version)
        yield fresh


def set_cards(deck: Deck, cards: rules.Counts, catalogue: Catalogue) -> None:
    held = {slug: copies for slug, copies in cards.items() if copies}
    if held != deck.cards:
        deck.cards = held
        deck.legal_revision = catalogue.revision if rules.is_legal(held, catalogue) else None


def save_version(deck: Deck, change: Change | None) -> None:
    """`change` is None when there is nothing to restore, as with a change of visibility."""
    deck.version += 1
    deck.updated_at = timezone.now()
    deck.save()
    if change is not None:
        history.record(deck, change)
