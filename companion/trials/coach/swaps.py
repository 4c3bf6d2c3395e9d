"""Exchanging copies of one card for another, within the rules and the cards that one owns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cards.definitions import Catalogue
from decks import rules
from decks.rules import Counts


@dataclass(frozen=True)
class Swap:
    out: str
    into: str
    copies: int = 1

    def applied_to(self, deck: Counts) -> dict[str, int]:
        swapped = Counter(deck)
        swapped.update({self.out: -self.copies, self.into: self.copies})
        return dict(+swapped)

    def in_place(self, cards: Sequence[str]) -> list[str]:
        """Every other card keeps its place in the list, and so its place in a shuffle."""
        swapped = list(cards)
        for _ in range(self.copies):
            swapped[swapped.index(self.out)] = self.into
        return swapped


def is_allowed(swap: Swap, deck: Counts, catalogue: Catalogue, owned: Counts | None) -> bool:
    """A deck that breaks a limit only by our guesses may go on breaking it, but no further."""
    swapped = swap.applied_to(deck)
    most = rules.MAX_COPIES if owned is None else min(rules.MAX_COPIES, owned.get(swap.into, 0))
    if swap.out == swap.into or deck.get(swap.out, 0) < swap.copies or swapped[swap.into] > most:
        return False
    broken = rules.problems(swapped, catalogue)
    if not broken:
        return True
    before = {check.constraint: _distance(check) for check in rules.problems(deck, catalogue)}
    no_further = all(_distance(check) <= before.get(check.constraint, 0) for check in broken)
    return no_further and rules.is_playable(swapped, catalogue)


def _distance(check: rules.Check) -> int:
    return check.missing + check.excess
