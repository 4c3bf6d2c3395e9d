from django.db import models, transaction

from cards.web.visitors import Held
from decks.collection import Owned


class Collection(Held):
    """The real cards that one browser or account owns."""

    boxes = models.PositiveSmallIntegerField(default=0)
    singles = models.JSONField(default=dict)
    version = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("holder",), name="one_collection_each"),)

    def __str__(self) -> str:
        return self.holder

    @property
    def owned(self) -> Owned:
        return Owned(self.boxes, self.singles)

    def store(self, owned: Owned) -> None:
        self.boxes, self.singles = owned.boxes, dict(owned.singles)
        self.version += 1
        self.save()

    @transaction.atomic
    def hand_to(self, holder: str) -> None:
        theirs = Collection.objects.select_for_update().filter(holder=holder).exclude(pk=self.pk)
        if kept := theirs.first():
            kept.store(kept.owned.merged_with(self.owned))
        super().hand_to(holder)
