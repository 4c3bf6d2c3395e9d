"""Fits the weights by which `strong` judges a position, and writes `outlook.json`.

`steady` plays itself, now and then at random so that unusual positions come up, on the starter deck
and on generated boxes. The network learns each position's chance of winning by TD(λ).
"""

import argparse
import json
import pickle
import random
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from cards.bundled import bundled_catalogue
from companion.games import new_game
from companion.games.poranduba import flow, steady
from companion.games.poranduba.features import Features, position_of
from companion.games.poranduba.game import PorandubaGame
from tests.support.generated_cards import generated_box

Array = np.ndarray[Any, Any]

WEIGHTS = Path(__file__).parents[1] / "companion/games/poranduba/outlook.json"
FIRST_SEED = 1_000_000  # figures are measured on seeds and boxes below this
GAMES_A_BOX = 20
AT_RANDOM = 0.06
HIDDEN, LAMBDA, BATCH = 24, 0.7, 512


class Played(NamedTuple):
    """One game, by the start of each turn."""

    features: Array  # turn, seat, feature; Solo's second seat is zeros
    explored: list[bool]
    result: float  # for seat 0
    solo: bool


def play(game: PorandubaGame, features: Features, dice: random.Random) -> Played:
    rows, explored, turn = [], [], 0
    for seat in range(game.players):
        game.hand_to_bot(seat)
    while game.result is None:
        if game.turn != turn:
            turn = game.turn
            row = [features.of(position_of(game, seat)) for seat in range(game.players)]
            rows.append(row + [[0] * len(row[0])] * (2 - game.players))
            explored.append(False)
        explores = dice.random() < AT_RANDOM
        action = steady.choose(game)
        if explores and (other := dice.choice(game.options)) != action:
            action, explored[-1] = other, True
        game.events = []
        flow.decide(game, action)
    winners, solo = game.result.winners, game.players == 1
    result = float(0 in winners) if winners or solo else 0.5
    return Played(np.array(rows, np.float16), explored, result, solo)


def play_batch(number: int) -> list[Played]:
    """Two batches in five are on the starter deck, and one game in five is Solo."""
    seed = FIRST_SEED + number * GAMES_A_BOX
    catalogue, deck = (bundled_catalogue(), None) if number % 5 < 2 else generated_box(seed)
    features, dice, games = Features(catalogue.values()), random.Random(seed), []
    for offset in range(GAMES_A_BOX):
        mode = "standard" if offset % 5 else "solo"
        game = new_game(
            "poranduba", seed=seed + offset, catalogue=catalogue, mode=mode, decks=deck and [deck]
        )
        games.append(play(cast(PorandubaGame, game), features, dice))
    return [game for game in games if game.explored]


class Network:
    """A seat's standing is one hidden layer plus a linear term; the log-odds are a difference."""

    def __init__(self, inputs: int, dice: np.random.Generator) -> None:
        self.weights = [
            dice.normal(0, inputs**-0.5, (inputs, HIDDEN)).astype(np.float32),
            np.zeros(HIDDEN, np.float32),
            dice.normal(0, 0.1, HIDDEN).astype(np.float32),
            np.zeros(inputs, np.float32),
        ]
        self.moments = [[np.zeros_like(each), np.zeros_like(each)] for each in self.weights]

    def forward(self, features: Array, signs: Array) -> tuple[Array, Array]:
        first, bias, second, direct = self.weights
        hidden = np.maximum(features @ first + bias, 0)
        log_odds = ((hidden @ second + features @ direct).reshape(-1, 2) * signs).sum(1)
        return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30))), hidden

    def learn(self, features: Array, signs: Array, targets: Array, rate: float) -> None:
        """One step of Adam on the cross-entropy, with weight decay."""
        chances, hidden = self.forward(features, signs)
        error = ((chances - targets)[:, None] * signs).reshape(-1) / len(targets)
        inner = np.outer(error, self.weights[2]) * (hidden > 0)
        slopes = (features.T @ inner, inner.sum(0), hidden.T @ error, features.T @ error)
        for weight, moments, slope in zip(self.weights, self.moments, slopes, strict=True):
            moments[0] += 0.1 * (slope - moments[0])
            moments[1] += 0.01 * (slope * slope - moments[1])
            weight -= rate * (moments[0] / (np.sqrt(moments[1]) + 1e-8) + 0.03 * weight)


def lambda_returns(games: list[Played], chances: Array) -> Array:
    """A turn with a random move says nothing of its position, so the return stops there."""
    values, at = chances.tolist(), len(chances)
    for game in reversed(games):
        later = game.result
        for explored in reversed(game.explored):
            at -= 1
            own = values[at]
            values[at] = own if explored else later
            later = (1 - LAMBDA) * own + LAMBDA * values[at]
    return np.array(values, np.float32)


def fit(games: list[Played], epochs: int) -> Network:
    features = np.concatenate([game.features for game in games]).astype(np.float32)
    turns, inputs = [len(game.explored) for game in games], features.shape[2]
    signs = np.repeat([(1, 0 if game.solo else -1) for game in games], turns, 0).astype(np.float32)
    results = np.repeat([game.result for game in games], turns).astype(np.float32)
    useful = np.flatnonzero(~np.concatenate([game.explored for game in games]))
    dice = np.random.default_rng(0)
    network, targets = Network(inputs, dice), results
    for epoch in range(epochs):
        rate = 0.004 * (1 - epoch / epochs) ** 2 + 0.0001
        for rows in np.array_split(dice.permutation(useful), len(useful) // BATCH):
            network.learn(features[rows].reshape(-1, inputs), signs[rows], targets[rows], rate)
        chances = network.forward(features.reshape(-1, inputs), signs)[0]
        targets = lambda_returns(games, chances)
        print(f"Epoch {epoch + 1}: squared error {np.mean((chances - results) ** 2):.4f}")
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--epochs", type=int, default=14)
    parser.add_argument("--keep", type=Path, help="a file that keeps the games for the next fit")
    arguments = parser.parse_args()
    kept = arguments.keep
    batches: list[list[Played]] = pickle.loads(kept.read_bytes()) if kept and kept.exists() else []
    batches += map(play_batch, range(len(batches), arguments.games // GAMES_A_BOX))
    if kept:
        kept.write_bytes(pickle.dumps(batches))
    games = [game for batch in batches for game in batch]
    first, bias, second, direct = (
        np.round(each.astype(float), 3).T.tolist() for each in fit(games, arguments.epochs).weights
    )
    units = ",\n".join(json.dumps(unit) for unit in zip(second, bias, first, strict=True))
    WEIGHTS.write_text(f'{{"direct": {json.dumps(direct)},\n"units": [\n{units}\n]}}\n')


if __name__ == "__main__":
    main()
