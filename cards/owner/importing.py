"""A card file against the newest catalogue, for the page and the command alike."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial

from cards.bundled import bundled_catalogue
from cards.card_files.reading import Reading, read_card_file
from cards.card_files.rows import WorkbookReader
from cards.catalogue import catalogue_at, publish
from cards.definitions import Card, Catalogue
from cards.owner.changes import CardChange, changes_between
from cards.owner.draft import newest_catalogue
from cards.workbooks import sheets_as_csv

# A file that names no revision of ours is compared with this many, and with the first.
RECENT_REVISIONS = 20


@dataclass(frozen=True, slots=True)
class Preview:
    reading: Reading
    before: Catalogue
    after: Catalogue
    changes: list[CardChange]


def preview_file(data: bytes, read_workbook: WorkbookReader = sheets_as_csv) -> Preview:
    before = newest_catalogue()
    history = cache(partial(_exported_from, before.revision))
    reading = read_card_file(
        data, before, bundled_catalogue(), history=history, read_workbook=read_workbook
    )
    after = Catalogue({**before, **reading.cards}.values(), before.revision + 1)
    return Preview(reading, before, after, changes_between(before, after))


def _exported_from(newest: int, named: int | None) -> list[Catalogue]:
    if named is not None and named <= newest:
        return [catalogue_at(named)]
    recent = range(max(1, newest - RECENT_REVISIONS), newest + 1)
    return [catalogue_at(number) for number in {1, *recent}]


def publish_cards(cards: Iterable[Card], note: str, revision: int) -> Catalogue:
    """Lay `cards` over the revision that was previewed, if it is still the newest."""
    whole = {**catalogue_at(revision), **{card.slug: card for card in cards}}
    return publish(whole.values(), note, revision)
