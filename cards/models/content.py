import uuid

from django.core.validators import MaxLengthValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from cards.definitions import MAX_NAME_LENGTH

MAX_STORY_LENGTH = 10_000


class StoryOverride(models.Model):
    """The owner's story for a card in one language, shown in place of ours."""

    slug = models.SlugField(_("card"), max_length=MAX_NAME_LENGTH)
    language = models.CharField(
        _("language"), max_length=5, choices=[("pt-br", "Português"), ("en", "English")]
    )
    text = models.TextField(
        _("story"),
        help_text=_("Plain text. Leave an empty line between paragraphs."),
        validators=[MaxLengthValidator(MAX_STORY_LENGTH)],
    )
    updated_at = models.DateTimeField(_("updated at"), auto_now=True)

    class Meta:
        ordering = ("slug", "language")
        verbose_name = _("edited story")
        verbose_name_plural = _("edited stories")
        constraints = (
            models.UniqueConstraint(fields=("slug", "language"), name="one_story_per_language"),
        )

    def __str__(self) -> str:
        return f"{self.slug} ({self.language})"


class ContentStamp(models.Model):
    """One row, whose token changes whenever card pages must, in every process."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    token = models.UUIDField(default=uuid.uuid4)

    def __str__(self) -> str:
        return self.token.hex
