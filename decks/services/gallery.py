"""The gallery of published decks: filing a snapshot under its terms, and searching them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from cards.catalogue import current_catalogue
from cards.definitions import Catalogue
from cards.names import fold
from decks.contents import main_elements
from decks.models import Deck, GalleryEntry, Visibility

PAGE_SIZE = 24
LAST_PAGE = 200
# Counting stops here, or its cost would grow with the gallery.
COUNTED_UP_TO = 1000
ORDERS = {
    "newest": ("-published_at", "-deck_id"),
    "liked": ("-like_count", "-published_at", "-deck_id"),
}
_WORDS_SEARCHED = 6
_LETTERS_MATCHED = 12
_EVERY_DECK = "all"
_SITE_DECKS = "site"


def terms_of(snapshot: Deck, catalogue: Catalogue) -> set[str]:
    words = fold(f"{snapshot.name} {snapshot.author}").split()
    return {
        _EVERY_DECK,
        *([_SITE_DECKS] if snapshot.by_site else []),
        *(_word_term(word[:end]) for word in words for end in range(1, len(word) + 1)),
        *(f"card:{slug}" for slug in snapshot.cards),
        *(f"element:{element}" for element in main_elements(snapshot.cards, catalogue)),
    }


def _word_term(word: str) -> str:
    return f"word:{word[:_LETTERS_MATCHED]}"


def entries_of(snapshot: Deck, catalogue: Catalogue) -> list[GalleryEntry]:
    return [
        GalleryEntry(
            deck=snapshot,
            term=term,
            published_at=snapshot.created_at,
            like_count=snapshot.like_count,
        )
        for term in terms_of(snapshot, catalogue)
    ]


@transaction.atomic
def enter(snapshot: Deck) -> None:
    snapshot.visibility = Visibility.PUBLISHED
    snapshot.save(update_fields=["visibility"])
    snapshot.gallery_entries.all().delete()
    GalleryEntry.objects.bulk_create(entries_of(snapshot, current_catalogue()))


def site_decks() -> list[Deck]:
    entries = GalleryEntry.objects.filter(term=_SITE_DECKS).select_related("deck")
    return [entry.deck for entry in entries.order_by("-published_at")]


@dataclass(frozen=True)
class Page:
    number: int
    decks: list[Deck]
    has_next: bool
    _matches: QuerySet[GalleryEntry]

    @cached_property
    def count(self) -> int:
        """How many decks match, up to `COUNTED_UP_TO`."""
        return self._matches.values("deck")[:COUNTED_UP_TO].count()

    @property
    def count_is_exact(self) -> bool:
        return self.count < COUNTED_UP_TO


def search(
    *,
    words: str = "",
    cards: Sequence[str] = (),
    element: str = "",
    order: str = "newest",
    page: int = 1,
    size: int = PAGE_SIZE,
) -> Page:
    """Decks with all of the cards, the element, and words that begin as these do."""
    longest_first = sorted(fold(words).split()[:_WORDS_SEARCHED], key=len, reverse=True)
    # The first term's index is walked, so the one likeliest to be rare goes first.
    first, *others = [
        *map(_word_term, longest_first),
        *(f"card:{slug}" for slug in cards),
        *([f"element:{element}"] if element else []),
    ] or [_EVERY_DECK]
    matches = GalleryEntry.objects.filter(term=first)
    for term in others:
        matches = matches.filter(
            Exists(GalleryEntry.objects.filter(deck=OuterRef("deck"), term=term))
        )
    start = (page - 1) * size
    found = list(matches.order_by(*ORDERS[order]).select_related("deck")[start : start + size + 1])
    has_next = len(found) > size and page < LAST_PAGE
    return Page(page, [entry.deck for entry in found[:size]], has_next, matches)
