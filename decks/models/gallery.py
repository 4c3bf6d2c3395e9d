from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.web.visitors import Held
from decks.models.deck import Deck

MAX_TERM_LENGTH = 120
MAX_REPORT_LENGTH = 500


class GalleryEntry(models.Model):
    """A snapshot filed under one search term, with copies of the values that the gallery sorts by.

    Any page of any search is then a short walk along one index, however many decks there are.
    """

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="gallery_entries", db_index=False)
    term = models.CharField(max_length=MAX_TERM_LENGTH)
    published_at = models.DateTimeField()
    like_count = models.PositiveIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("deck", "term"), name="gallery_deck_term"),)
        indexes = (
            models.Index(fields=("term", "published_at", "deck"), name="gallery_newest"),
            models.Index(
                fields=("term", "like_count", "published_at", "deck"), name="gallery_most_liked"
            ),
        )

    def __str__(self) -> str:
        return self.term


class Like(Held):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="likes", db_index=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("deck", "holder"), name="one_like_each"),)

    def __str__(self) -> str:
        return self.deck_id

    def hand_to(self, holder: str) -> None:
        super().hand_to(holder)
        self.recount(self.deck_id)

    @classmethod
    def recount(cls, deck_id: str) -> int:
        with transaction.atomic():
            deck = Deck.objects.filter(pk=deck_id)
            # The lock makes two counts take turns, so the later one sees both likes.
            deck.select_for_update(no_key=True).values_list("pk").first()
            count = cls.objects.filter(deck=deck_id).count()
            deck.update(like_count=count)
            GalleryEntry.objects.filter(deck=deck_id).update(like_count=count)
        return count


class ReportReason(models.TextChoices):
    OFFENSIVE = "offensive", _("Offensive words")
    SPAM = "spam", _("Spam or advertising")
    PERSONAL = "personal", _("Someone’s personal data")
    OTHER = "other", _("Something else is wrong")


class Report(Held):
    """A visitor's request that the site's owner look at a published deck."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="reports", db_index=False)
    reason = models.CharField(
        pgettext_lazy("report", "Reason"), max_length=10, choices=ReportReason
    )
    comment = models.CharField(
        pgettext_lazy("report", "Comment"), max_length=MAX_REPORT_LENGTH, blank=True
    )
    handled = models.BooleanField(pgettext_lazy("report", "Handled"), default=False)
    created_at = models.DateTimeField(
        pgettext_lazy("report", "Sent"), default=timezone.now, editable=False
    )

    class Meta:
        verbose_name = pgettext_lazy("model", "deck report")
        verbose_name_plural = pgettext_lazy("model", "deck reports")
        ordering = ("handled", "-created_at")
        constraints = (models.UniqueConstraint(fields=("deck", "holder"), name="one_report_each"),)
        indexes = (models.Index(fields=("handled", "-created_at"), name="report_queue"),)

    def __str__(self) -> str:
        return self.get_reason_display()
