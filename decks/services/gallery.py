"""The gallery of published decks: filing a snapshot under its terms, and searching them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.functional import cached_property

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
_MIN_CARD_NAME_LETTERS = 3
_MAX_CARDS_NAMED = 10
_WORD = re.compile(r"\w+")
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


def site_decks(catalogue: Catalogue | None = None) -> list[Deck]:
    """Each legal by `catalogue`: repaired if need be, and left out if that cannot be done."""
    catalogue = catalogue or current_catalogue()
    entries = GalleryEntry.objects.filter(term=_SITE_DECKS).select_related("deck")
    return [e.deck for e in entries.order_by("-published_at") if e.deck.fit_to(catalogue)]


@dataclass(frozen=True)
class Page:
    number: int
    decks: list[Deck]
    has_next: bool
    _matches: QuerySet[GalleryEntry]
    _left_out: int

    @cached_property
    def count(self) -> int:
        """How many decks match, up to `COUNTED_UP_TO`."""
        return (
            self._matches.values("deck")[: COUNTED_UP_TO + self._left_out].count() - self._left_out
        )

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
    catalogue: Catalogue | None = None,
) -> Page:
    """Decks with all of the cards, the element, and words that begin as these do.

    Words that name a card also find the decks that hold it.
    """
    catalogue = catalogue or current_catalogue()
    longest_first = sorted(fold(words).split()[:_WORDS_SEARCHED], key=len, reverse=True)
    word_terms = [_word_term(word) for word in longest_first]
    filters = [*(f"card:{slug}" for slug in cards), *([f"element:{element}"] if element else [])]
    if named := _cards_named(words, catalogue):
        by_words = Q(*map(_filed_under, word_terms))
        matches = _matches(filters).filter(by_words | _filed_under(*(f"card:{s}" for s in named)))
    else:
        matches = _matches([*word_terms, *filters])
    start = (page - 1) * size
    found = list(matches.order_by(*ORDERS[order]).select_related("deck")[start : start + size + 1])
    has_next = len(found) > size and page < LAST_PAGE
    decks = [entry.deck for entry in found[:size]]
    # Repairing one of the site's decks may have taken out the very card that was asked for.
    shown = [d for d in decks if d.fit_to(catalogue) and all(slug in d.cards for slug in cards)]
    return Page(page, shown, has_next, matches, len(decks) - len(shown))


def _matches(terms: Sequence[str]) -> QuerySet[GalleryEntry]:
    """The first term's index is walked, so the one likeliest to be rare goes first."""
    first, *others = terms or [_EVERY_DECK]
    return GalleryEntry.objects.filter(*map(_filed_under, others), term=first)


def _filed_under(*any_of: str) -> Exists:
    return Exists(GalleryEntry.objects.filter(deck=OuterRef("deck"), term__in=any_of))


def _cards_named(words: str, catalogue: Catalogue) -> list[str]:
    """The cards whose name has a word that begins like each typed one, unless they are many."""
    typed = _WORD.findall(fold(words))[:_WORDS_SEARCHED]
    if sum(map(len, typed)) < _MIN_CARD_NAME_LETTERS:
        return []
    named = {
        slug
        for slug, name in _name_words(catalogue)
        if all(any(word.startswith(start) for word in name) for start in typed)
    }
    return sorted(named) if len(named) <= _MAX_CARDS_NAMED else []


@lru_cache(maxsize=8)
def _name_words(catalogue: Catalogue) -> list[tuple[str, list[str]]]:
    return [
        (slug, _WORD.findall(fold(name)))
        for slug, card in catalogue.items()
        for name in (card.name, *card.other_spellings)
    ]
