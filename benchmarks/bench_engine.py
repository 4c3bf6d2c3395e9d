"""The Poranduba engine's speed beside rlcard and OpenSpiel, in one run.

Rounds alternate between the engines and count processor time, so a busy machine slows all alike.
"""

import argparse
import random
import sys
from collections.abc import Callable
from statistics import median
from time import process_time
from typing import Any

import open_spiel.python.games.block_dominoes  # noqa: F401 (registers the game)
import pyspiel
import rlcard

from companion.games import Game, new_game

GOAL = 3.0
GOAL_WITH_VIEWS = 1.5  # like for like: each of rlcard's steps builds an observation
ACTIONS_BEFORE_COPYING = {"poranduba": 30, "dominoes": 18}  # about half-way through each game

Work = Callable[[], int]  # does a little, and says how many operations that was


def poranduba_games(chooser: random.Random) -> Work:
    def play() -> int:
        game, actions = new_game("poranduba", mode="standard", seed=chooser.getrandbits(64)), 0
        while game.result is None:
            game.apply(chooser.choice(game.legal_actions()))
            actions += 1
        return actions

    return play


def poranduba_games_with_views(chooser: random.Random) -> Work:
    def play() -> int:
        game, actions = new_game("poranduba", mode="standard", seed=chooser.getrandbits(64)), 0
        while game.result is None:
            game.view(game.to_act)
            game.apply(chooser.choice(game.legal_actions()))
            actions += 1
        return actions

    return play


def rlcard_games(chooser: random.Random) -> Work:
    env = rlcard.make("gin-rummy", config={"seed": 0})

    def play() -> int:
        (state, _), actions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(chooser.choice(list(state["legal_actions"])))
            actions += 1
        return actions

    return play


def open_spiel_games(chooser: random.Random) -> Work:
    rules = pyspiel.load_game("gin_rummy")

    def play() -> int:
        state, actions = rules.new_initial_state(), 0
        while not state.is_terminal():
            actions += not state.is_chance_node()
            state.apply_action(chooser.choice(state.legal_actions()))
        return actions

    return play


def poranduba_midgame(chooser: random.Random) -> Game:
    while True:
        game = new_game("poranduba", mode="standard", seed=chooser.getrandbits(64))
        for _ in range(ACTIONS_BEFORE_COPYING["poranduba"]):
            if game.result is None:
                game.apply(chooser.choice(game.legal_actions()))
        if game.result is None:
            return game


def dominoes_midgame(chooser: random.Random) -> Any:
    state = pyspiel.load_game("python_block_dominoes").new_initial_state()
    for _ in range(ACTIONS_BEFORE_COPYING["dominoes"]):
        if not state.is_terminal():
            state.apply_action(chooser.choice(state.legal_actions()))
    return state


def copies(copy: Callable[[], object]) -> Work:
    def repeat() -> int:
        for _ in range(50):
            copy()
        return 50

    return repeat


def per_second(work: Work, seconds: float) -> float:
    started, done = process_time(), 0
    while (spent := process_time() - started) < seconds:
        done += work()
    return done / spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--seconds", type=float, default=0.25, help="for each engine in a round")
    arguments = parser.parse_args()
    chooser = random.Random(0)
    entries = {
        "Poranduba actions": poranduba_games(chooser),
        "Poranduba actions, each with a view": poranduba_games_with_views(chooser),
        "rlcard gin-rummy steps": rlcard_games(chooser),
        "OpenSpiel C++ gin_rummy actions": open_spiel_games(chooser),
        "Poranduba copies": copies(poranduba_midgame(chooser).copy),
        "OpenSpiel python_block_dominoes clones": copies(dominoes_midgame(chooser).clone),
    }
    rounds = [
        [per_second(work, arguments.seconds) for work in entries.values()]
        for _ in range(arguments.rounds)
    ]
    rates = [median(samples) for samples in zip(*rounds, strict=True)]
    for name, rate in zip(entries, rates, strict=True):
        print(f"{name:42}{rate:>10,.0f} a second")
    play, with_views, rlcard_play, native_play, copy, clone = rates
    print(f"Play against rlcard:        {play / rlcard_play:5.2f} times (goal {GOAL})")
    like_for_like = with_views / rlcard_play
    print(f"  with a view per action:   {like_for_like:5.2f} times (goal {GOAL_WITH_VIEWS})")
    print(f"Play against OpenSpiel C++: {play / native_play:5.2f} times")
    print(f"Copy against OpenSpiel:     {copy / clone:5.2f} times (goal {GOAL})")
    missed = min(play / rlcard_play, copy / clone) < GOAL
    return int(missed or like_for_like < GOAL_WITH_VIEWS)


if __name__ == "__main__":
    sys.exit(main())
