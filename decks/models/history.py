from django.db import models
from django.utils.translation import gettext_lazy as _

from decks.formats.reading import MAX_NAME_LENGTH
from decks.models.deck import Deck


class Change(models.TextChoices):
    CREATE = "create", _("Deck created")
    TAPS = "taps", _("Cards changed")
    DETAILS = "details", _("Name or notes changed")
    EDIT = "edit", _("Deck edited")
    IMPORT = "import", _("List imported")
    REPAIR = "repair", _("Made legal")
    RESTORE = "restore", _("Earlier version restored")


class HistoryEntry(models.Model):
    """A deck as it stood after one change, or after one burst of taps."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="history", db_index=False)
    version = models.PositiveIntegerField()
    change = models.CharField(max_length=10, choices=Change)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    cards = models.JSONField()
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()

    class Meta:
        ordering = ("-version",)
        constraints = (models.UniqueConstraint(fields=("deck", "version"), name="deck_version"),)

    def __str__(self) -> str:
        return f"{self.deck_id} v{self.version}"
