"""Fills a server's database with decks. Runs inside Django, through `poranduba shell`."""

import random
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cards.catalogue import current_catalogue
from decks.models import Deck, GalleryEntry, Keeper, Visibility
from decks.ready_made import bundled_decks
from decks.services import gallery

PUBLISHED_EVERY = 10
BATCH = 2000


def fill(count: int) -> None:
    """Decks `bench-0` and up, with the cards of the site's own; one in ten is in the gallery."""
    chance, catalogue, now = random.Random(1), current_catalogue(), timezone.now()
    lists = [record["cards"] for record in bundled_decks().values()]
    names = [card.name for card in catalogue.values()]
    for start in range(0, count, BATCH):
        decks = [
            Deck(
                id=f"bench-{number}",
                name=chance.choice(names),
                cards=chance.choice(lists),
                created_at=now - timedelta(minutes=number),
            )
            for number in range(start, min(count, start + BATCH))
        ]
        published = decks[::PUBLISHED_EVERY]
        for deck in published:
            deck.is_snapshot, deck.visibility = True, Visibility.PUBLISHED
            deck.like_count = chance.randrange(50)
        with transaction.atomic():
            Deck.objects.bulk_create(decks)
            Keeper.objects.bulk_create(Keeper(deck=deck, holder=deck.pk) for deck in decks)
            GalleryEntry.objects.bulk_create(
                entry for deck in published for entry in gallery.entries_of(deck, catalogue)
            )
