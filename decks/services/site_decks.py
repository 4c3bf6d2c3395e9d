"""The site's own decks, published from a bundled file."""

from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import get_language

from cards.catalogue import current_catalogue
from decks.models import Deck
from decks.ready_made import bundled_decks
from decks.services import gallery


def notes_of(deck: Deck) -> str:
    """A deck's notes; the site's own come in the reader's language."""
    translations = bundled_decks().get(deck.pk, {}).get("notes", {})
    return str(translations.get(get_language(), deck.notes))


@transaction.atomic
def load_site_decks() -> None:
    """Store this release's decks. Likes are kept, and one that the owner took down stays down."""
    for deck_id, record in reversed(bundled_decks().items()):
        content = {"name": record["name"], "notes": record["notes"]["en"], "cards": record["cards"]}
        first_time = {
            "is_snapshot": True,
            "by_site": True,
            "legal_revision": current_catalogue().revision,
        }
        deck, _ = Deck.objects.update_or_create(
            pk=deck_id, defaults=content, create_defaults=content | first_time
        )
        if not deck.taken_down:
            gallery.enter(deck)


def load_after_migration(**_signal: Any) -> None:
    executor = MigrationExecutor(connection)
    # After a partial or backward migration the tables may not match the models.
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("decks")):
        load_site_decks()
