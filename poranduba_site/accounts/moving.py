"""Taking one browser's decks, games and card values to another, with no account."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cards.models import OwnCards
from cards.phrases import Phrase, RefusalError
from cards.web.keys import hash_key
from cards.web.visitors import Visitor
from companion.tables.models import Member, Seat
from decks.models import Keeper
from poranduba_site.accounts.models import MovingLink
from poranduba_site.accounts.personal_data import hand_over

MINUTES = 10


def things_of(holder: str | None) -> dict[str, int]:
    tables = {*Seat.objects.filter(holder=holder).values_list("table")}
    tables |= {*Member.objects.filter(holder=holder).values_list("table")}
    own = OwnCards.objects.filter(holder=holder).values_list("cards", flat=True).first()
    return {
        "decks": Keeper.objects.filter(holder=holder, deck__deleted_at=None).count(),
        "games": len(tables),
        "cards": len(own or {}),
    }


def open_key(browser: str | None) -> str | None:
    links = MovingLink.objects.filter(holder=browser, is_taken=False, expires_at__gt=timezone.now())
    link = links.order_by("pk").first()
    return link.recall_key() if link else None


def open_link(browser: str) -> None:
    """A browser has one link at a time; asking again gives it more time."""
    now = timezone.now()
    MovingLink.objects.filter(expires_at__lte=now).delete()
    expires_at = now + timedelta(minutes=MINUTES)
    if not MovingLink.objects.filter(holder=browser, is_taken=False).update(expires_at=expires_at):
        link = MovingLink(holder=browser, expires_at=expires_at)
        link.replace_key()
        link.save()


def link_with(key: str, visitor: Visitor) -> MovingLink:
    """A taken link still answers its taker, whose second tap must not look like a failure."""
    links = MovingLink.objects.filter(key_hash=hash_key(key), expires_at__gt=timezone.now())
    link = links.first()
    if link is None or (link.is_taken and link.holder not in visitor.holders):
        reason = Phrase(
            "This link was used, or is more than %(minutes)s minutes old. "
            "Make a new one in the browser that has your things.",
            minutes=MINUTES,
        )
        raise RefusalError("spent_link", reason, status=404)
    return link


@transaction.atomic
def take(link: MovingLink, taker: str) -> None:
    """Of two takers at one instant, one gets everything and the other nothing."""
    if MovingLink.objects.filter(pk=link.pk, is_taken=False).update(is_taken=True, holder=taker):
        hand_over(link.holder, taker)
