"""Search: try each action in many guessed games, play on by rule of thumb, and weigh the outcome.

The budget counts decisions played, not time, so a seed and a view always give the same choice.
"""

from collections.abc import Callable
from itertools import count

from companion.games.chance import Chance
from companion.games.poranduba import flow, steady, trickery
from companion.games.poranduba.actions import parse
from companion.games.poranduba.outlook import winning_chance
from companion.games.poranduba.state import State

BUDGET = 400
MOST_OF_ONE_VERB = {"attempt": 4, "partner-attempt": 2, "pass": 4, "pick": 8, "play": 10}
TURNS_AHEAD = 1
GUESSES_PER_ROUND = 4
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


def choose(known: State, guess: Callable[[], State]) -> str:
    by_thumb = steady.choose(known)
    if known.stack[-1].kind in trickery.RULES:
        return by_thumb
    totals = dict.fromkeys(_candidates(known, by_thumb), 0.0)
    seat, spent, halvings = known.stack[-1].seat, 0, 0
    for number in count():
        if len(totals) == 1 or (spent >= BUDGET and number % 2 == 0):
            break
        imagined = guess()
        flips = number % GUESSES_PER_ROUND + GUESSES_PER_ROUND * imagined.chance.below(2**32)
        for action in totals:
            trial = imagined.copy()
            trial.chance = EvenCoins(imagined.chance.seed, flips)
            spent += _play_on(trial, action)
            totals[action] += winning_chance(trial, seat)
            totals[action] += MARGIN_OVER_DRAWING * (action == "draw")
        if number % 2 and len(totals) > 3 and spent >= BUDGET * (halvings + 1) / 3:
            halvings += 1
            better_half = sorted(totals, key=totals.__getitem__, reverse=True)[
                : len(totals) // 2 + 1
            ]
            totals = {action: totals[action] for action in better_half}
    return max(totals, key=totals.__getitem__)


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


def _play_on(state: State, action: str) -> int:
    """Take the action and follow the rules of thumb for a while; count the decisions made."""
    horizon, decisions = state.turn + TURNS_AHEAD, 1
    flow.decide(state, action)
    while state.result is None and state.turn < horizon:
        flow.decide(state, steady.choose(state))
        decisions += 1
    return decisions + 1
