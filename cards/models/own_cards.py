from typing import Any

from django.db import models, transaction

from cards.corrections import merged_values
from cards.own_values import OwnValues
from cards.web.keys import ID_LENGTH, new_id
from cards.web.visitors import Held, Visitor, may_have_own_values, visitor_of


class OwnCards(Held):
    """The values that one browser or account has read from its own printed cards."""

    cards = models.JSONField(default=dict)  # see `cards.own_values`
    offered = models.BooleanField(default=False)  # the site's owner may see them
    # What the last removal or copy replaced, by slug, so that it can be put back.
    replaced = models.JSONField(default=dict)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("holder",), name="one_set_of_own_cards"),)
        indexes = (
            models.Index(
                fields=("updated_at",), condition=models.Q(offered=True), name="offered_own_cards"
            ),
        )

    def __str__(self) -> str:
        return self.holder

    @transaction.atomic
    def hand_to(self, holder: str) -> None:
        """Both sets are kept. Where they differ on one field, the set changed last wins."""
        kept, _ = OwnCards.objects.select_for_update().get_or_create(holder=holder)
        older, newer = (kept, self) if kept.updated_at <= self.updated_at else (self, kept)
        # Values that were kept private must not reach the owner by joining offered ones.
        sets = [each for each in (kept, self) if each.cards]
        kept.offered = bool(sets) and all(each.offered for each in sets)
        kept.cards = {
            slug: merged_values(older.cards.get(slug, {}), newer.cards.get(slug, {}))
            for slug in {**older.cards, **newer.cards}
        }
        kept.save()
        self.delete()


class OwnCardsLink(Held):
    """Lets whoever has its address read and copy the holder's own values."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    def __str__(self) -> str:
        return self.id


class DeclinedOffer(models.Model):
    """Offered values that the owner has set aside, known only by their digest."""

    digest = models.CharField(primary_key=True, max_length=20)

    def __str__(self) -> str:
        return self.digest


def own_values_of(request: Any) -> OwnValues:
    """Takes Django's request or the API's. At most one query a request, and most need none."""
    if not may_have_own_values(request):
        return {}
    visitor = visitor_of(request)
    if visitor.own_values is None:
        return look_up_own_values(visitor)
    return visitor.own_values


def look_up_own_values(visitor: Visitor) -> OwnValues:
    """Asks the database, whatever the cookies say."""
    stored = dict(OwnCards.held_by(visitor).values_list("holder", "cards"))
    own: OwnValues = stored[min(stored)] if stored else {}  # An account's come first.
    visitor.own_values = own
    return own
