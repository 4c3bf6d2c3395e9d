"""The tools at every table. They are logged and shared, but change no score and are not undone."""

import secrets
from collections.abc import Mapping
from typing import Any

from cards.phrases import Phrase, PluralPhrase
from companion.trackers.protocol import Setup, read_number

FIRST_PLAYER = "first_player"
DRAWS = ("coin", "odds_evens", FIRST_PLAYER)
TIMER = "timer"
MAX_TIMER_SECONDS = 3 * 60 * 60
HAND_SHAPES = 6  # A hand shows none to five fingers.


def outcome_count(setup: Setup, draw: str) -> int:
    return {"coin": 2, "odds_evens": HAND_SHAPES**2, FIRST_PLAYER: setup.players}[draw]


def read_outcome(setup: Setup, sent: Mapping[str, Any]) -> int:
    """A phone draws its own `outcome`, so that a coin lands with no connection; else we draw it."""
    count = outcome_count(setup, sent["type"])
    if "outcome" not in sent:
        return secrets.randbelow(count)
    return read_number(sent, "outcome", 0, count - 1)


def describe_draw(setup: Setup, draw: str, outcome: int) -> Phrase:
    if draw == "coin":
        return Phrase("Coin: tails") if outcome else Phrase("Coin: heads")
    if draw == FIRST_PLAYER:
        return Phrase("%(name)s goes first", name=setup.names[outcome])
    one, other = divmod(outcome, HAND_SHAPES)
    if (one + other) % 2:
        return Phrase("%(one)s + %(other)s: odds win", one=one, other=other)
    return Phrase("%(one)s + %(other)s: evens win", one=one, other=other)


def read_seconds(sent: Mapping[str, Any]) -> int:
    """The length of a countdown; 0 stops the one that is running."""
    return read_number(sent, "seconds", 0, MAX_TIMER_SECONDS)


def describe_timer(seconds: int) -> Phrase:
    if not seconds:
        return Phrase("Timer stopped")
    if seconds % 60:
        return PluralPhrase(
            "Timer set for %(count)s second", "Timer set for %(count)s seconds", seconds
        )
    return PluralPhrase(
        "Timer set for %(count)s minute", "Timer set for %(count)s minutes", seconds // 60
    )
