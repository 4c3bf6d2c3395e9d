"""A seat's chance of winning between turns, for the bot that searches.

A small neural network gives each seat a standing from its `features`, and the log-odds of winning
are our side's standing less theirs. `python -m benchmarks.fit_outlook` fits `outlook.json`.
"""

import json
from functools import cache, lru_cache
from math import exp
from operator import mul
from pathlib import Path

from cards.definitions import Catalogue
from companion.games.poranduba.features import Features, Position, position_of
from companion.games.poranduba.modes import STANDARD, side_of
from companion.games.poranduba.state import State

# The network learns on Standard and Solo. Teams needs more Challenges, each worth this in log-odds.
PER_FURTHER_CHALLENGE = 0.8

Unit = tuple[float, float, list[float]]  # its weight in the standing, its bias, its inputs' weights


@cache
def _network() -> tuple[list[float], list[Unit]]:
    weights = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    return weights["direct"], weights["units"]


class Outlook:
    def __init__(self, catalogue: Catalogue) -> None:
        self._features = Features(catalogue.values())
        self._standing = lru_cache(maxsize=2048)(self._weigh)

    def winning_chance(self, state: State, seat: int) -> float:
        if state.result:
            if state.players == 1:
                return 1 + state.result.scores[0] / 20 if state.result.winners else 0.0
            return float(seat in state.result.winners) if state.result.winners else 0.5
        lead = 0.0
        for other in range(state.players):
            standing = self._standing(position_of(state, other))
            lead += standing if side_of(other) == side_of(seat) else -standing
        return 1 / (1 + exp(-max(-30.0, lead * state.mode.sides / state.players)))

    def _weigh(self, position: Position) -> float:
        features, (direct, units) = [*map(float, self._features.of(position))], _network()
        standing: float = sum(map(mul, direct, features))
        for weight, bias, weights in units:
            if (activation := sum(map(mul, weights, features), bias)) > 0:
                standing += weight * activation
        further = max(position.to_win - STANDARD.challenges_needed, 0)
        return standing - PER_FURTHER_CHALLENGE * further


outlook_for = lru_cache(maxsize=4)(Outlook)
