"""Exact chances of drawing cards, counting the opening hand and one draw a turn."""

from fractions import Fraction
from math import comb

STARTING_HAND = 7


def cards_seen(turn: int, deck_size: int) -> int:
    """Cards drawn once `turn` has begun; turn 0 is the opening hand. The first player draws too."""
    return min(STARTING_HAND + turn, deck_size)


def chance_by_turn(deck_size: int, copies: int, turn: int, at_least: int = 1) -> Fraction:
    """The chance of having drawn `at_least` of the `copies` wanted cards (hypergeometric)."""
    seen = cards_seen(turn, deck_size)
    too_few = sum(
        comb(copies, drawn) * comb(deck_size - copies, seen - drawn)
        for drawn in range(min(at_least, seen + 1))
    )
    return 1 - Fraction(too_few, comb(deck_size, seen))
