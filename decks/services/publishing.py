"""A deck's visibility, and the snapshots that publishing makes of it."""

from django.db import transaction
from django.db.models import F, QuerySet

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from decks import rules
from decks.models import Deck, GalleryEntry, Visibility
from decks.services import gallery

_PUBLISHED_FIELDS = ("name", "author", "notes", "cards")


def apply_visibility(deck: Deck, visibility: Visibility, catalogue: Catalogue) -> None:
    """For a deck that the caller has locked and will save. Publishing again replaces the old."""
    if visibility == Visibility.PUBLISHED:
        _publish(deck, catalogue)
    else:
        withdraw(deck)
    deck.visibility = visibility


def latest_snapshot(deck: Deck) -> Deck | None:
    return deck.snapshots.order_by("-created_at").first()


def published_snapshot(deck: Deck) -> Deck | None:
    if not deck.is_published:
        return None
    return deck.snapshots.filter(visibility=Visibility.PUBLISHED).first()


def differs(deck: Deck, snapshot: Deck) -> bool:
    return any(getattr(deck, field) != getattr(snapshot, field) for field in _PUBLISHED_FIELDS)


def _publish(deck: Deck, catalogue: Catalogue) -> None:
    if not rules.is_playable(deck.cards, catalogue):
        raise RefusalError("not_legal", Phrase("Only a legal deck can be published."))
    if not deck.name:
        raise RefusalError("needs_name", Phrase("Give the deck a name before you publish it."))
    if deck.snapshots.filter(taken_down=True).exists():
        reason = Phrase("The site’s owner took this deck out of the gallery.")
        raise RefusalError("taken_down", reason, status=403)
    snapshot = latest_snapshot(deck)
    if snapshot is None or differs(deck, snapshot):
        _unlist(deck.snapshots.filter(visibility=Visibility.PUBLISHED), Visibility.UNLISTED)
        snapshot = Deck.objects.create(
            is_snapshot=True,
            source=deck,
            forked_from_id=deck.forked_from_id,
            legal_revision=catalogue.revision if rules.is_legal(deck.cards, catalogue) else None,
            **{field: getattr(deck, field) for field in _PUBLISHED_FIELDS},
        )
    gallery.enter(snapshot)


def withdraw(deck: Deck) -> None:
    """Hide every snapshot of the deck. They keep their likes, in case it returns unchanged."""
    _unlist(deck.snapshots.all(), Visibility.PRIVATE)


def _unlist(snapshots: QuerySet[Deck], visibility: Visibility) -> None:
    # Snapshots before their entries, the order in which a like locks them.
    ids = list(snapshots.values_list("pk", flat=True))
    Deck.objects.filter(pk__in=ids).update(visibility=visibility)
    GalleryEntry.objects.filter(deck__in=ids).delete()


def replaced_snapshots(deck: Deck) -> QuerySet[Deck]:
    """Earlier published versions: out of the gallery, but still readable at their links."""
    return deck.snapshots.filter(visibility=Visibility.UNLISTED).order_by("-created_at")


@transaction.atomic
def withdraw_replaced(deck: Deck) -> None:
    _unlist(replaced_snapshots(deck), Visibility.PRIVATE)


def reinstate(deck: Deck) -> None:
    if snapshot := latest_snapshot(deck):
        gallery.enter(snapshot)


@transaction.atomic
def take_down(snapshot: Deck) -> None:
    """The owner's answer to a report. The working deck stays its keepers', but unpublished."""
    if source := snapshot.source:
        Deck.objects.filter(pk=source.pk, visibility=Visibility.PUBLISHED).update(
            visibility=Visibility.UNLISTED, version=F("version") + 1
        )
        withdraw(source)
    stored = Deck.objects.filter(pk=snapshot.pk)
    stored.update(taken_down=True)
    _unlist(stored, Visibility.PRIVATE)
    snapshot.reports.update(handled=True)


def lift_take_down(snapshot: Deck) -> None:
    """Let its keepers publish the deck again; one of the site's own returns at once."""
    Deck.objects.filter(pk=snapshot.pk).update(taken_down=False)
    if snapshot.by_site:
        gallery.enter(snapshot)
