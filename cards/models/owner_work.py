from django.db import models

from cards.definitions import MAX_NAME_LENGTH


class DraftCard(models.Model):
    """The owner's unpublished version of one card."""

    slug = models.SlugField(primary_key=True, max_length=MAX_NAME_LENGTH)
    record = models.JSONField(null=True)  # null removes the card
    # The published card that the edit began from; null for a new one.
    base = models.JSONField(null=True)
    # Changes at each save, so that a write can insist on the version that it read.
    token = models.UUIDField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("created_at",)

    def __str__(self) -> str:
        return self.slug


class CardPhoto(models.Model):
    """The owner's photo of their own copy of a card."""

    slug = models.SlugField(primary_key=True, max_length=MAX_NAME_LENGTH)
    jpeg = models.BinaryField()
    digest = models.CharField(max_length=16)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.slug
