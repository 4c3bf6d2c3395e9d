"""The values that players have offered to the site, against the owner's draft."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction

from cards.definitions import Card
from cards.models import DeclinedOffer, OwnCards
from cards.offers import Reading, overrules, readings_of
from cards.owner.draft import Draft, load_draft, mark_of, save_card
from cards.phrases import RefusalError

# Anyone can make many browsers, so the work of one page is bounded.
MAX_PLAYERS = 300  # the most recent
MAX_CARDS = 200  # the most offered
MAX_VARIANTS = 8  # of one card, the commonest


@dataclass(frozen=True, slots=True)
class CardOffers:
    before: Card | None  # in the draft
    readings: list[Reading]  # the most shared first
    players: int

    @property
    def best(self) -> Reading:
        return self.readings[0]

    @property
    def differing(self) -> int:
        return self.players - self.best.players

    @property
    def overrules(self) -> bool:
        return overrules(self.best, self.before)

    @property
    def is_undisputed(self) -> bool:
        return not self.differing and not self.overrules


def open_offers(draft: Draft) -> list[CardOffers]:
    """The cards on which some offer would change the draft: the undisputed first."""
    declined = set(DeclinedOffer.objects.values_list("digest", flat=True))
    found = []
    for slug, variants in _variants_by_card():
        before = draft.cards.get(slug)
        commonest = variants.most_common(MAX_VARIANTS)
        readings = readings_of(slug, before, ((json.loads(text), n) for text, n in commonest))
        readings = [reading for reading in readings if reading.digest not in declined]
        if any(reading.card != before for reading in readings):
            rare = variants.total() - sum(players for _, players in commonest)
            players = rare + sum(reading.players for reading in readings)
            found.append(CardOffers(before, readings, players))
    return sorted(found, key=lambda offers: (not offers.is_undisputed, -offers.best.players))


def _variants_by_card() -> list[tuple[str, Counter[str]]]:
    offered = OwnCards.objects.filter(offered=True).order_by("-updated_at")
    by_card: dict[str, Counter[str]] = defaultdict(Counter)
    for own in offered.values_list("cards", flat=True)[:MAX_PLAYERS].iterator(20):
        for slug, fields in own.items():
            by_card[slug][json.dumps(fields, sort_keys=True)] += 1
    return sorted(by_card.items(), key=lambda item: (-item[1].total(), item[0]))[:MAX_CARDS]


@transaction.atomic
def take_readings(digests: Collection[str]) -> tuple[list[Card], list[tuple[Card, RefusalError]]]:
    """Into the draft, by the digests that a page showed. Returns those taken and those refused."""
    draft = load_draft()
    taken, refused = [], []
    for offers in open_offers(draft):
        reading = next((each for each in offers.readings if each.digest in digests), None)
        if reading is None or reading.card == offers.before:
            continue
        try:
            save_card(draft, reading.slug, reading.card, mark_of([offers.before]))
        except RefusalError as refusal:
            refused.append((reading.card, refusal))
        else:
            taken.append(reading.card)
            draft = draft.with_card(reading.card)
    return taken, refused


def decline_reading(digest: str) -> None:
    offered = (each.digest for offers in open_offers(load_draft()) for each in offers.readings)
    if digest in offered:
        DeclinedOffer.objects.get_or_create(digest=digest)
