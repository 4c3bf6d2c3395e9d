"""A deal is a short random code. The cards follow from it alone, so an address can share them."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from cards.definitions import Card, Catalogue
from cards.phrases import Phrase, RefusalError
from cards.stories import bundled_stories

MEMORY_SIZES = (6, 8, 12)
# A prompt may cast a card as the villain: not for real people, nor for a child that people pray to.
NOT_FOR_TALES = ("mestra-inezita", "mestre-carneiro", "mestre-cascudo", "negrinho-do-pastoreio")
_CODE_BYTES = 4
_CODE = re.compile(f"[0-9a-f]{{{2 * _CODE_BYTES}}}")


@dataclass(frozen=True, slots=True)
class Deal:
    code: str

    def __post_init__(self) -> None:
        if not _CODE.fullmatch(self.code):
            raise RefusalError(
                "unknown_deal",
                Phrase(
                    "This link does not lead to a deal of cards. Check that it was copied whole."
                ),
            )

    @classmethod
    def fresh(cls) -> "Deal":
        return cls(secrets.token_hex(_CODE_BYTES))

    def cards(self, catalogue: Catalogue, count: int) -> list[Card]:
        return self._shuffled(catalogue)[:count]

    def characters(self, catalogue: Catalogue, count: int) -> list[Card]:
        """Cards to make up a tale about."""
        return [card for card in self._shuffled(catalogue) if card.slug not in NOT_FOR_TALES][
            :count
        ]

    def laid_in_pairs(self, cards: Sequence[Card]) -> list[Card]:
        places = {f"{card.slug}/{copy}": card for card in cards for copy in (1, 2)}
        return [places[key] for key in sorted(places, key=self._rank)]

    def pick(self, options: Sequence[str]) -> str:
        """Chosen by position, so that translations of one list give the same choice."""
        return options[min(range(len(options)), key=lambda place: self._rank(str(place)))]

    def _shuffled(self, catalogue: Catalogue) -> list[Card]:
        # Only the cards of the box are dealt, so that adding one changes no shared deal.
        slugs = sorted((slug for slug in bundled_stories() if slug in catalogue), key=self._rank)
        return [catalogue[slug] for slug in slugs]

    def _rank(self, key: str) -> bytes:
        # Unlike `random.shuffle`, a hash gives the same order on every version of Python.
        return hashlib.sha256(f"{self.code}:{key}".encode()).digest()


def memory_size(text: str | None) -> int:
    """The number of pairs that an address asks for, or the smallest game if it names none."""
    sizes = {str(size): size for size in MEMORY_SIZES}
    if text is None:
        return MEMORY_SIZES[0]
    if text not in sizes:
        raise RefusalError(
            "unknown_size",
            Phrase(
                "The memory game is played with one of these numbers of pairs: %(sizes)s.",
                sizes=", ".join(sizes),
            ),
        )
    return sizes[text]
