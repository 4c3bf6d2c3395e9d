"""What tells two decks, or two versions of one, apart."""

from dataclasses import dataclass

from cards.definitions import Catalogue
from cards.names import fold
from decks.rules import Counts


@dataclass(frozen=True, slots=True)
class Difference:
    slug: str
    name: str
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before

    @property
    def size(self) -> int:
        return abs(self.change)


def differences(before: Counts, after: Counts, catalogue: Catalogue) -> list[Difference]:
    """The cards whose count differs: those added, then those taken out, each by name."""
    found = [
        Difference(slug, card_name(slug, catalogue), before.get(slug, 0), after.get(slug, 0))
        for slug in {*before, *after}
        if before.get(slug, 0) != after.get(slug, 0)
    ]
    return sorted(found, key=lambda difference: (difference.change < 0, fold(difference.name)))


def in_common(first: Counts, second: Counts) -> dict[str, int]:
    return {slug: min(copies, second[slug]) for slug, copies in first.items() if slug in second}


def card_name(slug: str, catalogue: Catalogue) -> str:
    """A deck may outlive a card that the owner withdrew; its slug then stands for it."""
    return catalogue[slug].name if slug in catalogue else slug
