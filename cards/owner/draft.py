"""The owner's unpublished work: one draft for the site, kept card by card."""

import hashlib
import json
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from django.db import IntegrityError, transaction

from cards.catalogue import catalogue_at, publish
from cards.clashes import check_fits
from cards.definitions import Card, Catalogue
from cards.edition import read_edition
from cards.models import DraftCard
from cards.phrases import Phrase, RefusalError
from cards.records import card_from_record, card_to_record
from cards.release_merge import merge_release


@dataclass(frozen=True, slots=True)
class Draft:
    published: Catalogue
    cards: Catalogue  # the catalogue as publishing would leave it
    tokens: dict[str, uuid.UUID]  # of the stored rows, by slug

    @property
    def waiting(self) -> list[str]:
        return [slug for slug in self.tokens if self.cards.get(slug) != self.published.get(slug)]

    @property
    def confirmed_count(self) -> int:
        return sum(not card.provisional for card in self.cards.values())

    @property
    def artists(self) -> list[str]:
        return sorted({card.artist for card in self.cards.values()} - {""})

    @property
    def mark(self) -> str:
        return mark_of(self.cards.values())

    def with_card(self, card: Card) -> "Draft":
        """As it stands once `card` is saved; fit for saving any other card, not this one again."""
        cards = {**self.cards, card.slug: card}
        return replace(self, cards=Catalogue(cards.values(), self.cards.revision))

    def next_to_confirm(self, after: str = "") -> Card | None:
        cards = list(self.cards.values())
        start = list(self.cards).index(after) + 1 if after in self.cards else 0
        later = cards[start:] + cards[:start]
        return next((card for card in later if card.provisional and card.slug != after), None)


class Discarded(TypedDict):
    """What it takes to undo a discard, fit to keep in a session."""

    slug: str
    name: str
    record: dict[str, Any] | None  # None where the draft removed the card
    left: str  # the mark of what the discard left in its place


def mark_of(cards: Iterable[Card | None]) -> str:
    """Stands for what a page showed, so that a change made elsewhere since then is noticed."""
    records = [card_to_record(card) for card in cards if card]
    return hashlib.sha256(json.dumps(records).encode()).hexdigest()[:20]


def newest_catalogue() -> Catalogue:
    """Never the remembered edition, which may lag behind another process."""
    return catalogue_at(read_edition().revision)


def load_draft() -> Draft:
    published = newest_catalogue()
    rows = list(DraftCard.objects.all())
    cards = dict(published)
    for row in rows:
        if row.record is not None:
            cards[row.slug] = _brought_up_to_date(row, published.get(row.slug))
        elif row.base is not None:
            cards.pop(row.slug, None)
    tokens = {row.slug: row.token for row in rows}
    return Draft(published, Catalogue(cards.values(), published.revision + 1), tokens)


def _brought_up_to_date(row: DraftCard, published: Card | None) -> Card:
    """What was published meanwhile is kept wherever the draft changed nothing."""
    card = card_from_record(row.record)
    if row.base is None or published is None:
        return card
    base = card_from_record(row.base)
    if base == published:
        return card
    return merge_release({row.slug: card}, {row.slug: base}, {row.slug: published})[0]


def save_card(draft: Draft, slug: str, card: Card | None, seen: str) -> None:
    """Put `card` in the draft, or with None take it out of the catalogue.

    `seen` is the mark of the card that the owner started from.
    """
    current = draft.cards.get(slug)
    if card == current:
        return
    if seen != mark_of([current]):
        raise _changed_elsewhere()
    if card:
        check_fits(card, draft.cards)
    base = draft.published.get(slug)
    fields = {
        "record": card_to_record(card) if card else None,
        "base": card_to_record(base) if base else None,
        "token": uuid.uuid4(),
    }
    if slug in draft.tokens:
        if not DraftCard.objects.filter(slug=slug, token=draft.tokens[slug]).update(**fields):
            raise _changed_elsewhere()
        return
    try:
        with transaction.atomic():
            DraftCard.objects.create(slug=slug, **fields)
    except IntegrityError:
        raise _changed_elsewhere() from None


def discard_card(slug: str, seen: str) -> Discarded | None:
    draft = _as_reviewed(seen)
    if slug not in draft.waiting:
        return None
    DraftCard.objects.filter(slug=slug, token=draft.tokens[slug]).delete()
    card = draft.cards.get(slug)
    return Discarded(
        slug=slug,
        name=(card or draft.published[slug]).name,
        record=card_to_record(card) if card else None,
        left=mark_of([draft.published.get(slug)]),
    )


def undo_discard(discarded: Discarded) -> None:
    draft, slug, record = load_draft(), discarded["slug"], discarded["record"]
    if mark_of([draft.cards.get(slug)]) != discarded["left"]:
        reason = Phrase("This card has changed since you discarded it, so it stays as it is now.")
        raise RefusalError("stale_card", reason, status=409)
    save_card(draft, slug, card_from_record(record) if record else None, discarded["left"])


@transaction.atomic
def publish_draft(note: str, seen: str) -> Catalogue:
    """Publish exactly what was reviewed. A card saved meanwhile stays in the draft."""
    draft = _as_reviewed(seen)
    catalogue = publish(draft.cards.values(), note, draft.published.revision)
    DraftCard.objects.filter(token__in=draft.tokens.values()).delete()
    return catalogue


def _as_reviewed(seen: str) -> Draft:
    draft = load_draft()
    if seen != draft.mark:
        reason = Phrase("The draft changed while you were reading it. Look it over again.")
        raise RefusalError("stale_draft", reason, status=409)
    return draft


def _changed_elsewhere() -> RefusalError:
    reason = Phrase(
        "This card was changed elsewhere while you had it open. Your values are still below: "
        "save again to use them instead."
    )
    return RefusalError("stale_card", reason, status=409)
