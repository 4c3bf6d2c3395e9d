"""From what someone called a card to its slug, or to the cards that they may have meant."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

from cards.definitions import Catalogue
from cards.names import fold, squeeze, stem
from cards.phrases import Phrase
from decks.formats.reading import Reading, Unread, printable

MAX_SUGGESTIONS = 4
# Suggesting is slow, and nobody taps through more unread lines than a whole deck has.
MAX_UNREAD_WITH_SUGGESTIONS = 60
_MAX_NAME_LENGTH = 120
_MISSPELLING_SCORE = 76
_PART_SCORE = 80
_SHORTEST_PART = 3
_DIGIT = re.compile(r"\d")
_LINKING_WORDS = frozenset({"a", "o", "e", "de", "da", "do", "sem", "pra", "que", "te", "la"})


class CardLookup:
    def __init__(self, catalogue: Catalogue) -> None:
        self._as_written = {card.name: slug for slug, card in catalogue.items()}
        self._as_written.update({slug: slug for slug in catalogue})
        spellings = [
            (spelling, slug)
            for slug, card in catalogue.items()
            for spelling in (*card.other_spellings, slug)
        ]
        # Names come last, so that a card's own name beats another card's misprint.
        spellings += [(card.name, slug) for slug, card in catalogue.items()]
        self._squeezed = {squeeze(spelling): slug for spelling, slug in spellings}
        self._squeezed.pop("", None)
        self._stemmed = _unambiguous((_stemmed(spelling), slug) for spelling, slug in spellings)
        self.has_numbers = any(map(_DIGIT.search, [*self._as_written, *self._squeezed]))
        self._keys = list(self._squeezed)
        self._words = [(_telling_words(card.name), slug) for slug, card in catalogue.items()]
        self._vocabulary = sorted({word for words, _ in self._words for word in words})

    def find(self, name: str) -> str | None:
        """The card with this name or its plural, whatever its accents, case and punctuation."""
        if len(name) > _MAX_NAME_LENGTH or (not self.has_numbers and _DIGIT.search(name)):
            return None
        return (
            self._as_written.get(name)
            or self._squeezed.get(squeeze(name))
            or (self._stemmed.get(_stemmed(name)) if "s" in name.lower() else None)
        )

    def mentioned_in(self, text: str) -> list[str]:
        """Cards whose whole name stands somewhere in the text."""
        squeezed = squeeze(text)
        return list(dict.fromkeys(self._squeezed[key] for key in self._keys if key in squeezed))

    def resembling(self, name: str) -> list[str]:
        """Cards of which the text is a part ("Saci"), or else a misspelling ("Boitatta")."""
        name = name[:_MAX_NAME_LENGTH]
        parts = _telling_words(name)
        if sum(map(len, parts)) >= _SHORTEST_PART:
            begun = [
                slug
                for words, slug in self._words
                if all(any(word.startswith(part) for word in words) for part in parts)
            ]
            if begun:
                return begun
        close = process.extract(
            squeeze(name), self._keys, scorer=fuzz.ratio, score_cutoff=_MISSPELLING_SCORE
        )
        return list(dict.fromkeys(self._squeezed[key] for key, _, _ in close))

    def suggest(self, name: str) -> tuple[str, ...]:
        name = name[:_MAX_NAME_LENGTH]
        found = self.resembling(name) or self.mentioned_in(name) or self._sharing_a_word(name)
        return tuple(found[:MAX_SUGGESTIONS])

    def _sharing_a_word(self, name: str) -> list[str]:
        close = {
            word
            for part in _telling_words(name)[:4]
            if len(part) > _SHORTEST_PART
            for word, _, _ in process.extract(
                part, self._vocabulary, scorer=fuzz.ratio, score_cutoff=_PART_SCORE
            )
        }
        return [slug for words, slug in self._words if not close.isdisjoint(words)]

    def report_unknown(
        self, reading: Reading, name: str, *, line: int | None, text: str, copies: int | None
    ) -> None:
        """Add a name that is no card's to what was unread."""
        has_room = len(reading.unread) < MAX_UNREAD_WITH_SUGGESTIONS
        suggestions = self.suggest(name) if has_room else ()
        quoted = printable(name, 60)
        if len(suggestions) > 1:
            reason = Phrase("“%(name)s” could be more than one card.", name=quoted)
        else:
            reason = Phrase("We know no card called “%(name)s”.", name=quoted)
        reading.unread.append(Unread(line, printable(text), reason, suggestions, copies))


def _stemmed(name: str) -> str:
    return "".join(map(stem, fold(name).split()))


def _unambiguous(keys_and_slugs: Iterable[tuple[str, str]]) -> dict[str, str | None]:
    found: dict[str, str | None] = {}
    for key, slug in keys_and_slugs:
        found[key] = slug if found.get(key, slug) == slug else None
    return found


def _telling_words(name: str) -> list[str]:
    return [word for word in fold(name).split() if word not in _LINKING_WORDS]


@lru_cache(maxsize=8)
def card_lookup(catalogue: Catalogue) -> CardLookup:
    return CardLookup(catalogue)
