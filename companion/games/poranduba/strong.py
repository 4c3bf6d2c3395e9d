"""Search: try each action in many guessed games, play on by rule of thumb, and weigh the outcome.

The budget counts decisions played, not time, so a seed and a view always give the same choice.
"""

from collections.abc import Callable
from itertools import count
from math import sqrt
from operator import sub

from companion.games.chance import Chance
from companion.games.poranduba import flow, steady, trickery
from companion.games.poranduba.actions import parse
from companion.games.poranduba.outlook import Outlook
from companion.games.poranduba.state import State

BUDGET = 240
MOST_OF_ONE_VERB = {"attempt": 4, "partner-attempt": 2, "pass": 4, "pick": 8, "play": 10}
GUESSES_PER_ROUND = 4
# An action is dropped once it trails the best by this many standard errors.
DOUBTS_ALLOWED = 1.8
UNSEEN_SPREAD = 0.08  # added to the spread of a few guesses, which may all have missed something
TOO_SMALL_TO_MATTER = 0.004
MOST_CONTENDERS = 6
# Passing cards for ever is legal, so a bot has to be sure that it beats drawing.
MARGIN_OVER_DRAWING = 0.03


class EvenCoins(Chance):
    """Its first flips spell out the guess's number, so a few guesses weigh both sides equally."""

    __slots__ = ("flips",)

    def __init__(self, seed: int, flips: int) -> None:
        super().__init__(seed)
        self.flips = flips

    def coin(self) -> bool:
        self.flips, flip = divmod(self.flips, 2)
        return bool(flip)


def choose(
    known: State,
    guess: Callable[[], State],
    outlook: Outlook,
    turns_ahead: int = 1,
    budget: int = BUDGET,
) -> str:
    by_thumb = steady.choose(known)
    if known.stack[-1].kind in trickery.RULES:
        return by_thumb
    chances: dict[str, list[float]] = {action: [] for action in _candidates(known, by_thumb)}
    seat, spent = known.stack[-1].seat, 0
    for number in count():
        if number and number % 2 == 0:
            chances = _contenders(chances, spent / budget)
        if len(chances) == 1:
            break
        imagined = guess()
        flips = number % GUESSES_PER_ROUND + GUESSES_PER_ROUND * imagined.chance.below(2**32)
        for action, found in chances.items():
            trial = imagined.copy()
            trial.chance = EvenCoins(imagined.chance.seed, flips)
            spent += _play_on(trial, action, turns_ahead)
            bonus = MARGIN_OVER_DRAWING * (action == "draw")
            found.append(outlook.winning_chance(trial, seat) + bonus)
    return next(iter(chances))


def _contenders(chances: dict[str, list[float]], spent: float) -> dict[str, list[float]]:
    """The best action, and those that more guesses might yet show to be better.

    All were tried in the same guessed games, so it is their differences that are compared.
    `spent` is the share of the budget that is gone.
    """
    order = sorted(chances, key=lambda action: -sum(chances[action]))
    best = chances[order[0]]
    guesses, kept = len(best), order[:1]
    for action in order[1:] if spent < 1 else ():
        gaps = list(map(sub, best, chances[action]))
        gap = sum(gaps) / guesses
        spread = sqrt(sum((each - gap) ** 2 for each in gaps) / (guesses - 1))
        doubt = (spread + UNSEEN_SPREAD / guesses) / sqrt(guesses)
        is_certain = guesses >= GUESSES_PER_ROUND and spread < TOO_SMALL_TO_MATTER / 4
        if not is_certain and gap + TOO_SMALL_TO_MATTER < DOUBTS_ALLOWED * doubt:
            kept.append(action)
    room = 2 + int(MOST_CONTENDERS * max(1 - spent, 0))
    return {action: chances[action] for action in kept[:room]}


def _candidates(state: State, by_thumb: str) -> list[str]:
    """The likeliest few of each verb, with one of any two that name copies of the same cards."""
    kept: dict[object, str] = {}
    room = dict(MOST_OF_ONE_VERB)
    for action in (by_thumb, *steady.ranked(state)):
        verb, numbers = parse(action)
        key = (verb, state.faces[numbers[0]]) if verb == "play" else action
        if key not in kept and room.get(verb, 1) > 0:
            kept[key] = action
            if verb in room:
                room[verb] -= 1
    return list(kept.values())


def _play_on(state: State, action: str, turns_ahead: int) -> int:
    """Take the action and follow the rules of thumb for a while; count the decisions made."""
    horizon, decisions = state.turn + turns_ahead, 1
    flow.decide(state, action)
    while state.result is None and state.turn < horizon:
        flow.decide(state, steady.choose(state))
        decisions += 1
    return decisions + 1
