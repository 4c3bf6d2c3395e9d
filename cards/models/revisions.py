import uuid
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _


class CatalogueRevision(models.Model):
    """Every card at one moment. Games pin a revision, so none is ever changed or deleted."""

    number = models.PositiveIntegerField(_("number"), primary_key=True)
    # Names the content in caches: a rollback or a restore can give a number to other cards.
    token = models.UUIDField(default=uuid.uuid4, editable=False)
    cards = models.JSONField(editable=False)
    # On a revision made by a release, its cards as shipped: the base for merging the next one.
    bundled_cards = models.JSONField(null=True, editable=False)
    note = models.CharField(_("note"), max_length=200, blank=True)
    created_at = models.DateTimeField(_("created at"), auto_now_add=True)

    class Meta:
        ordering = ("-number",)
        verbose_name = _("catalogue revision")
        verbose_name_plural = _("catalogue revisions")

    def __str__(self) -> str:
        return str(self.number)

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A catalogue revision never changes: publish another.")
        super().save(*args, **{**kwargs, "force_insert": True})

    @property
    def from_release(self) -> bool:
        return self.bundled_cards is not None
