"""A card file against the newest catalogue, for the page and the command alike."""

from collections.abc import Iterable
from dataclasses import dataclass

from cards.bundled import bundled_catalogue
from cards.card_files.reading import Reading, read_card_file
from cards.catalogue import catalogue_at, publish
from cards.definitions import Card, Catalogue
from cards.owner.changes import CardChange, changes_between
from cards.owner.draft import newest_catalogue


@dataclass(frozen=True, slots=True)
class Preview:
    reading: Reading
    before: Catalogue
    after: Catalogue
    changes: list[CardChange]


def preview_file(data: bytes) -> Preview:
    before = newest_catalogue()
    reading = read_card_file(data, before, bundled_catalogue())
    after = Catalogue({**before, **reading.cards}.values(), before.revision + 1)
    return Preview(reading, before, after, changes_between(before, after))


def publish_cards(cards: Iterable[Card], note: str, revision: int) -> Catalogue:
    """Lay `cards` over the revision that was previewed, if it is still the newest."""
    whole = {**catalogue_at(revision), **{card.slug: card for card in cards}}
    return publish(whole.values(), note, revision)
