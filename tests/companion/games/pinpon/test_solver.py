from fractions import Fraction
from functools import cache
from math import comb

import pytest

from companion.games import hint, new_bot, new_game
from companion.games.pinpon.bots import whole_percent
from companion.games.pinpon.box import DEFAULT_CARS, DEFAULT_DIE
from companion.games.pinpon.solver import Solver
from companion.games.simulation import Match, Tally
from tests.companion.games.pinpon.test_rules import bits, lay


def by_fractions(die, cars):
    """The same chance from the rulebook alone: sets, a flood fill and exact fractions."""

    @cache
    def arrives(open_cards):
        reached = {-1}
        while more := {
            card
            for card in {*open_cards, 12} - reached
            if any(abs(card - at) <= 2 for at in reached)
        }:
            reached |= more
        return 12 in reached

    @cache
    def chance(open_cards, fire):
        if fire == 7 or arrives(open_cards):
            return Fraction(fire < 7)
        rolls = []
        for face in die:
            fitting = [n for n in range(12) if n not in open_cards and face in ("bell", *cars[n])]
            if face == "flame":
                rolls.append(chance(open_cards, fire + 1))
            elif fitting:
                rolls.append(max(chance(open_cards | {n}, fire) for n in fitting))
        return sum(rolls) / len(rolls)

    return chance


@pytest.mark.parametrize(
    ("die", "cleared", "fire"),
    [
        (DEFAULT_DIE, [], 6),
        (DEFAULT_DIE, [0, 3, 6, 11], 1),
        (("red", "red", "blue", "green", "flame"), [1, 4, 7], 3),
    ],
)
def test_the_solver_agrees_with_an_independent_calculation(die, cleared, fire):
    exact = by_fractions(die, DEFAULT_CARS)(frozenset(cleared), fire)
    assert 0 < exact < 1
    assert Solver(die, DEFAULT_CARS).chance(bits(cleared), fire) == pytest.approx(exact, abs=1e-12)


def test_a_die_of_bells_and_flames_is_a_race_to_six():
    six_bells_first = sum(comb(11, k) * (2 / 3) ** k * (1 / 3) ** (11 - k) for k in range(6, 12))
    solver = Solver(("bell", "bell", "flame"), DEFAULT_CARS)
    assert solver.chance(0, 1) == pytest.approx(six_bells_first)
    assert solver.chance(0, 7) == 0


def test_the_best_car_is_the_independent_calculations_too():
    cleared, chance = frozenset({1, 2, 7, 8}), by_fractions(DEFAULT_DIE, DEFAULT_CARS)
    after = {place: chance(cleared | {place}, 4) for place in set(range(12)) - cleared}
    best = Solver(DEFAULT_DIE, DEFAULT_CARS).best_car("bell", bits(cleared), 4)
    assert after[best] == max(after.values()) > min(after.values())


def test_strong_play_wins_as_often_as_the_solver_says():
    wins, bot = 0, new_bot("pinpon", "strong")
    for seed in range(600):
        game = new_game("pinpon", seed=seed)
        game.cars, game.fire = DEFAULT_CARS, 4
        while game.result is None:
            game.apply(bot.choose(game.view(0), game.legal_actions()))
        wins += bool(game.result.winners)
    assert wins / 600 == pytest.approx(Solver(DEFAULT_DIE, DEFAULT_CARS).chance(0, 4), abs=0.05)


def test_steady_play_beats_random_play():
    matches = [Match("pinpon", (level,), 200, seed=1) for level in ("steady", "random")]
    steady, random = (Tally(match).count(match.outcomes()).wins[0] for match in matches)
    assert steady > random + 20


def test_a_hint_names_the_winning_car_or_the_chance():
    game = lay("bell", "flame", cleared=[0, 2, 4, 8, 10], fire=6)
    assert hint(game).action == "roll"
    game.die, game.choosing = "bell", True
    assert hint(game).action == "clear:6"
    assert str(hint(game).reason) == "It opens the road all the way to the house."
    game.cleared = bits([0, 2, 4, 10])
    assert str(hint(game).reason) == "It gives the best chance of winning: 50 in 100."


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [whole_percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
