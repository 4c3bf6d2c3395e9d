"""Likes and reports on published decks: one of each for a visitor."""

from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from cards.web.visitors import visitor_of
from decks.access import AnyRequest
from decks.models import Deck, Like, Report
from decks.services.edit_keys import deck_of_key
from decks.typed_text import one_line

LIKE_LIMIT = Limit("deck-like", times=600, seconds=600)
REPORT_LIMIT = Limit("deck-report", times=120, seconds=600)


def is_liked(request: AnyRequest, snapshot: Deck) -> bool:
    return Like.held_by(visitor_of(request)).filter(deck=snapshot).exists()


def set_like(request: AnyRequest, snapshot: Deck, *, liked: bool) -> None:
    LIKE_LIMIT.check(request)
    holder = _holder(request)
    if liked:
        Like.objects.get_or_create(deck=snapshot, holder=holder)
    else:
        snapshot.likes.filter(holder__in=[holder, *visitor_of(request).holders]).delete()
    snapshot.like_count = Like.recount(snapshot.pk)


def report(request: AnyRequest, snapshot: Deck, reason: str, comment: str = "") -> None:
    REPORT_LIMIT.check(request)
    Report.objects.update_or_create(
        deck=snapshot,
        holder=_holder(request),
        defaults={"reason": reason, "comment": one_line(comment), "handled": False},
    )


def _holder(request: AnyRequest) -> str:
    """A program has no cookie, so it speaks as a deck whose key it holds."""
    visitor = visitor_of(request)
    if holder := visitor.claim():
        return holder
    if deck := deck_of_key(visitor.key):
        return f"deck:{deck.pk}"
    reason = Phrase("Send the key of one of your own decks, so that you are counted once.")
    raise RefusalError("key_required", reason, status=403)
