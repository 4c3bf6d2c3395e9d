from django.db import models

from cards.web.visitors import Held
from companion.tables.models import Table


class DailyTry(Held):
    """One player's try at one day's deal. It outlives its table, so deleting gives no new try."""

    day = models.DateField(db_index=True)
    table = models.ForeignKey(Table, null=True, on_delete=models.SET_NULL, related_name="+")
    score = models.PositiveSmallIntegerField(null=True)  # None until the game is over.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["holder", "day"], name="one_try_a_day")]

    def __str__(self) -> str:
        return f"{self.day}: {self.score}"
