from fractions import Fraction
from itertools import combinations, product

import pytest

from decks.odds import chance_by_turn


def test_against_counting_every_hand_of_a_small_deck():
    for copies, turn, at_least in product(range(13), range(7), range(1, 5)):
        hands = list(combinations(range(12), min(7 + turn, 12)))
        good = sum(sum(card < copies for card in hand) >= at_least for hand in hands)
        assert chance_by_turn(12, copies, turn, at_least) == Fraction(good, len(hands))


@pytest.mark.parametrize("copies", [1, 3, 17])
def test_against_missing_one_draw_at_a_time(copies):
    missed = Fraction(1)
    for drawn in range(7 + 3):
        missed *= Fraction(40 - copies - drawn, 40 - drawn)
    assert chance_by_turn(40, copies, turn=3) == 1 - missed


def test_an_empty_deck_gives_nothing():
    assert chance_by_turn(0, 0, turn=1) == 0
