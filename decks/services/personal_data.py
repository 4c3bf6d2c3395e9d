"""Everything that this app stores about one visitor, to download or to erase."""

from typing import Any

from django.db import transaction

from cards.web.visitors import Visitor
from decks.access import kept_by
from decks.models import Collection, Deck, Keeper, Like, Report


def export_decks(visitor: Visitor) -> dict[str, Any]:
    decks = kept_by(visitor).prefetch_related("history", "snapshots")
    return {
        "decks": [_whole_deck(deck) for deck in decks],
        "collection": list(Collection.held_by(visitor).values("boxes", "singles")),
        "likes": list(Like.held_by(visitor).values_list("deck", flat=True)),
        "reports": list(Report.held_by(visitor).values("deck", "reason", "comment")),
    }


def _whole_deck(deck: Deck) -> dict[str, Any]:
    return {
        **_content(deck),
        "deleted": deck.deleted_at is not None,
        "snapshots": [_content(snapshot) for snapshot in deck.snapshots.all()],
        "history": [
            {
                "version": entry.version,
                "at": entry.ended_at.isoformat(),
                "name": entry.name,
                "notes": entry.notes,
                "cards": entry.cards,
            }
            for entry in deck.history.all()
        ],
    }


def _content(deck: Deck) -> dict[str, Any]:
    fields = ("id", "name", "author", "notes", "cards", "visibility")
    return {field: getattr(deck, field) for field in fields} | {
        "created_at": deck.created_at.isoformat()
    }


@transaction.atomic
def delete_decks(visitor: Visitor) -> None:
    """Erase the decks that the visitor made, with their snapshots; let go of other people's."""
    keepers = Keeper.held_by(visitor)
    Deck.objects.filter(
        pk__in=list(keepers.filter(is_maker=True).values_list("deck", flat=True))
    ).delete()
    keepers.delete()
    Collection.held_by(visitor).delete()
    Report.held_by(visitor).delete()
    liked = list(Like.held_by(visitor).values_list("deck", flat=True))
    Like.held_by(visitor).delete()
    for deck_id in liked:
        Like.recount(deck_id)
