from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from cards.definitions import Catalogue
from cards.web.keys import Keyed, new_id
from cards.web.visitors import Held
from decks.formats.reading import MAX_NAME_LENGTH
from decks.ready_made import legal_version

MAX_AUTHOR_LENGTH = 40
MAX_NOTES_LENGTH = 10_000
MAX_VERSION = 2**31 - 1


class Visibility(models.TextChoices):
    PRIVATE = "private", pgettext_lazy("deck visibility", "Private")
    UNLISTED = "unlisted", pgettext_lazy("deck visibility", "Unlisted")
    PUBLISHED = "published", pgettext_lazy("deck visibility", "Published")


class DeckQuerySet(models.QuerySet["Deck"]):
    def working(self) -> "DeckQuerySet":
        """Decks that someone can still edit: no snapshots, none deleted."""
        return self.filter(is_snapshot=False, deleted_at=None)


class Deck(Keyed):
    """A working deck, or a fixed snapshot of one that was made for the gallery.

    A snapshot has its own id, so publishing never gives the working deck's link away. Its
    visibility follows its source: published while in the gallery, unlisted once a newer snapshot
    has taken its place, private when withdrawn.
    """

    id = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    name = models.CharField(pgettext_lazy("deck", "Name"), max_length=MAX_NAME_LENGTH, blank=True)
    author = models.CharField(
        pgettext_lazy("deck", "Author"), max_length=MAX_AUTHOR_LENGTH, blank=True
    )
    notes = models.TextField(pgettext_lazy("deck", "Notes"), blank=True)
    cards = models.JSONField(pgettext_lazy("deck", "Cards"), default=dict, blank=True)
    visibility = models.CharField(
        pgettext_lazy("deck", "Visibility"),
        max_length=10,
        choices=Visibility,
        default=Visibility.UNLISTED,
    )
    version = models.PositiveIntegerField(default=1)
    tap_marks = models.JSONField(default=list, editable=False)
    # The catalogue revision under which these cards were legal when saved, if they were.
    legal_revision = models.PositiveIntegerField(null=True, editable=False)
    forked_from = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    updated_at = models.DateTimeField(
        pgettext_lazy("deck", "Changed"), default=timezone.now, editable=False
    )
    deleted_at = models.DateTimeField(pgettext_lazy("deck", "Deleted"), null=True, editable=False)

    is_snapshot = models.BooleanField(
        pgettext_lazy("deck", "Gallery snapshot"), default=False, editable=False
    )
    source = models.ForeignKey(
        "self", models.CASCADE, null=True, editable=False, related_name="snapshots"
    )
    by_site = models.BooleanField(default=False, editable=False)
    like_count = models.PositiveIntegerField(
        pgettext_lazy("deck", "Likes"), default=0, editable=False
    )
    taken_down = models.BooleanField(
        pgettext_lazy("deck", "Taken down"), default=False, editable=False
    )

    objects = DeckQuerySet.as_manager()
    # Set by `fit_to`, and never stored: one of the site's own decks as it was written.
    original_cards: dict[str, int] | None = None

    class Meta:
        verbose_name = pgettext_lazy("model", "deck")
        verbose_name_plural = pgettext_lazy("model", "decks")
        indexes = (
            models.Index(
                fields=("deleted_at",),
                condition=models.Q(deleted_at__isnull=False),
                name="deck_deleted",
            ),
            models.Index(fields=("updated_at",), name="deck_updated"),
        )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("decks:detail", args=[self.pk])

    def fit_to(self, catalogue: Catalogue) -> bool:
        """Repair one of the site's own decks for a reader, in memory. False if it cannot be."""
        if not self.by_site:
            return True
        cards = legal_version(self.cards, catalogue)
        if cards is not None and cards != self.cards:
            self.original_cards, self.cards = self.cards, cards
        return cards is not None

    @property
    def title(self) -> str:
        return self.name or gettext("Untitled deck")

    @property
    def is_published(self) -> bool:
        return self.visibility == Visibility.PUBLISHED

    @property
    def in_gallery(self) -> bool:
        return self.is_snapshot and self.is_published


class Keeper(Held):
    """A browser or account that may change a deck: it made the deck, or opened its edit link."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="keepers", db_index=False)
    is_maker = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("deck", "holder"), name="deck_keeper"),)

    def __str__(self) -> str:
        return self.deck_id

    def hand_to(self, holder: str) -> None:
        if self.is_maker:
            Keeper.objects.filter(deck=self.deck_id, holder=holder).update(is_maker=True)
        super().hand_to(holder)
