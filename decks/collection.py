"""The real cards that someone owns, and what a deck still needs beyond them."""

from collections import Counter
from dataclasses import dataclass, field

from cards.bundled import bundled_catalogue
from decks.rules import Counts

MAX_BOXES = 99
MAX_SINGLES = 99


@dataclass(frozen=True, slots=True)
class Needs:
    """`boxes` more boxes would supply all of `missing`, except the cards `outside_the_box`."""

    missing: dict[str, int]
    boxes: int
    outside_the_box: tuple[str, ...]

    @property
    def total(self) -> int:
        return sum(self.missing.values())


@dataclass(frozen=True, slots=True)
class Owned:
    """Whole boxes, each with one copy of every card of the base game, and cards besides."""

    boxes: int = 0
    singles: Counts = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.boxes or self.singles)

    @property
    def cards(self) -> Counter[str]:
        return Counter(dict.fromkeys(bundled_catalogue(), self.boxes)) + Counter(self.singles)

    def needs(self, deck: Counts) -> Needs:
        missing, box = Counter(deck) - self.cards, bundled_catalogue()
        return Needs(
            missing=dict(missing),
            boxes=max((copies for slug, copies in missing.items() if slug in box), default=0),
            outside_the_box=tuple(slug for slug in missing if slug not in box),
        )

    def merged_with(self, other: "Owned") -> "Owned":
        """Two records of one person's cards describe the same shelf, so they do not add up."""
        singles = Counter(self.singles) | Counter(other.singles)
        return Owned(max(self.boxes, other.boxes), dict(singles))
