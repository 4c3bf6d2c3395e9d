from django.db import models


class TiedCode(models.Model):
    """A QR code that the owner says is printed on a card."""

    # A code can be longer than a database will index.
    digest = models.CharField(max_length=64, unique=True)
    text = models.TextField()
    slug = models.SlugField(max_length=60)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"{self.text} → {self.slug}"
