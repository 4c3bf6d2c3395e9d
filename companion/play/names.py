"""A player gives their name once. Later games and earlier records then carry it."""

from django.db.models import Count

from cards.web.visitors import Visitor
from companion.tables.models import Seat
from companion.trackers.player_names import read_name


def last_name(visitor: Visitor) -> str:
    """On a phone that is passed around, the first seat is taken to be its owner's."""
    named = Seat.held_by(visitor).exclude(name="").order_by("-table__created_at", "index")
    return (visitor.holders and named.values_list("name", flat=True).first()) or ""


def name_own_seats(visitor: Visitor, name: object) -> None:
    """Each unnamed seat that is the visitor's only one at its table."""
    held = Seat.held_by(visitor)
    alone_at = held.values("table").annotate(seats=Count("pk")).filter(seats=1).values("table")
    held.filter(name="", table__in=alone_at).update(name=read_name(name))
