"""Who may see or change a deck. Pages, the API, exports and previews all ask here."""

import re
from enum import Enum, auto

from django.http import Http404, HttpRequest
from rest_framework.request import Request

from cards.catalogue import catalogue_for
from cards.phrases import Phrase, RefusalError
from cards.web.keys import hash_key
from cards.web.visitors import Visitor, visitor_of
from decks.models import Deck, Keeper, Visibility
from decks.models.deck import DeckQuerySet

AnyRequest = HttpRequest | Request

_ID = re.compile(r"[a-z0-9-]{1,32}")
_LINK = re.compile(r"/decks/([^/?#\s]+)")


class Right(Enum):
    SEE = auto()
    CHANGE = auto()
    UNDELETE = auto()


def may(request: AnyRequest, right: Right, deck: Deck) -> bool:
    if (deck.deleted_at is not None) != (right is Right.UNDELETE):
        return False
    if right is Right.SEE and deck.visibility != Visibility.PRIVATE:
        return True
    return not deck.is_snapshot and _keeps(visitor_of(request), deck)


def _keeps(visitor: Visitor, deck: Deck) -> bool:
    return deck.accepts_key(visitor.key) or Keeper.held_by(visitor).filter(deck=deck).exists()


def find_deck(deck_id: str) -> Deck | None:
    """Whatever deck has this id, before any question of access."""
    return next(iter(Deck.objects.filter(pk=deck_id)), None) if _ID.fullmatch(deck_id) else None


def _deck_or_404(request: AnyRequest, right: Right, deck_id: str) -> Deck:
    """A deck that is kept from the visitor gives the same answer as one that never was."""
    deck = find_deck(deck_id)
    if deck is None or not may(request, right, deck):
        raise Http404
    if deck.by_site:
        deck.fit_to(catalogue_for(request))
    return deck


def visible_deck_or_404(request: AnyRequest, deck_id: str) -> Deck:
    return _deck_or_404(request, Right.SEE, deck_id)


def deleted_deck_or_404(request: AnyRequest, deck_id: str) -> Deck:
    return _deck_or_404(request, Right.UNDELETE, deck_id)


def editable_deck_or_404(request: AnyRequest, deck_id: str) -> Deck:
    deck = find_deck(deck_id)
    if deck is not None and may(request, Right.CHANGE, deck):
        return deck
    if deck is None or not may(request, Right.SEE, deck):
        raise Http404
    if deck.is_snapshot:
        reason = Phrase("A published deck is fixed. Make a copy of it to change it.")
    else:
        reason = Phrase("Changing this deck takes its edit link. You can make a copy of your own.")
    raise RefusalError("read_only", reason, status=403)


def gallery_deck_or_404(request: AnyRequest, deck_id: str) -> Deck:
    deck = visible_deck_or_404(request, deck_id)
    if not deck.in_gallery:
        raise Http404
    return deck


def visible_deck_named(request: AnyRequest, text: str) -> Deck:
    """The deck of an id, or of a link as someone would paste it."""
    link = _LINK.search(text)
    return visible_deck_or_404(request, link[1] if link else text.strip())


def kept_by(visitor: Visitor) -> DeckQuerySet:
    """Every deck that the visitor keeps, deleted ones included, the latest changed first."""
    kept = Keeper.held_by(visitor).values("deck")
    if visitor.key:
        kept = kept.union(Deck.objects.filter(key_hash=hash_key(visitor.key)).values("pk"))
    return Deck.objects.filter(pk__in=kept).order_by("-updated_at")


def held_decks(request: AnyRequest) -> DeckQuerySet:
    return kept_by(visitor_of(request)).working()
