"""Bring a list in: read it, apply the reader's answers to what was unread, then save it."""

import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cards.definitions import Catalogue
from cards.text_files import unify_line_ends
from cards.web.limits import Limit
from decks.access import AnyRequest
from decks.formats import lists
from decks.formats.counts import read_counts
from decks.formats.entries import whole_number
from decks.formats.reading import Reading, Unread
from decks.models import Change, Deck
from decks.rules import Counts
from decks.services import deck_links, editing

IMPORTS = Limit("deck-import", times=600, seconds=60)


@dataclass(frozen=True, slots=True)
class Fix:
    """The reader's answer for an unread line: a card and its copies, or no card at all.

    It is tied to the line's text, so it survives edits elsewhere in the list.
    """

    key: str
    slug: str = ""
    copies: int = 0

    def __str__(self) -> str:
        return f"{self.key}:{self.slug}:{self.copies}"


def key_of(unread: Unread) -> str:
    return _fingerprint(f"{unread.copies} {unread.text}")


def preview_mark(text: str, *, add: bool = False) -> str:
    """Changes with the list, so that nothing is saved that its reader has not seen."""
    return _fingerprint(f"{add} {text.strip()}")


def _fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def parse_fixes(written: Iterable[str], catalogue: Catalogue) -> dict[str, Fix]:
    """A fix that makes no sense is dropped, so that its line shows as unread again."""
    fixes = {}
    for text in written:
        key, _, rest = text.partition(":")
        slug, _, count = rest.partition(":")
        copies = whole_number(count)
        if copies is not None and (slug in catalogue or not slug):
            fixes[key] = Fix(key, slug, copies)
    return fixes


def read(request: AnyRequest, text: str, catalogue: Catalogue) -> Reading:
    IMPORTS.check(request)
    text = unify_line_ends(text)
    linked = deck_links.linked_deck(request, text) if len(text) <= lists.MAX_BYTES else None
    reading = lists.read_list(linked.text if linked else text, catalogue)
    if linked:
        reading.name = reading.name or linked.name
    elif not reading.cards:
        deck_links.refuse_dead_link(text)
    return reading


def with_fixes(
    reading: Reading, fixes: dict[str, Fix], catalogue: Catalogue
) -> tuple[Reading, list[tuple[Unread, Fix]]]:
    """The reading as amended, and each line that was settled."""
    settled = [
        (unread, fixes[key]) for unread in reading.unread if (key := key_of(unread)) in fixes
    ]
    cards = Counter(reading.cards)
    for _, fix in settled:
        cards.update({fix.slug: fix.copies} if fix.slug else {})
    amended = replace(
        reading,
        cards=read_counts(cards, catalogue).cards,
        unread=[unread for unread in reading.unread if key_of(unread) not in fixes],
        # The list's own totals were checked before any card was put right.
        notices=[n for n in reading.notices if not (settled and n.code == "total_mismatch")],
    )
    return amended, settled


def resulting_cards(
    deck: Deck | None, cards: Counts, catalogue: Catalogue, *, add: bool
) -> dict[str, int]:
    result = dict(Counter(deck.cards) + Counter(cards) if deck and add else cards)
    read_counts(result, catalogue)  # Refuses a sum too large to store.
    return result


def save_into(deck: Deck, cards: Counts, *, version: int) -> Deck:
    return editing.replace_cards(deck, cards, version=version, change=Change.IMPORT)
