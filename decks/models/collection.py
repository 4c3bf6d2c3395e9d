from django.db import IntegrityError, models, transaction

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
        # Moving first, since a look beforehand would miss a row that is being added just now.
        try:
            with transaction.atomic():
                Collection.objects.filter(pk=self.pk).update(holder=holder)
        except IntegrityError:
            kept = Collection.objects.select_for_update().get(holder=holder)
            kept.store(kept.owned.merged_with(self.owned))
            self.delete()
