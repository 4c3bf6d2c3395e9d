"""Games between bots, played a slice at a time, and what they add up to. Imports no Django."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.definitions import Catalogue
from companion.games.poranduba.modes import SOLO, STANDARD
from companion.games.protocol import Record
from companion.games.simulation import Match, Tally, mean_and_margin, wilson_interval
from decks.rules import Counts

BOT = "steady"
GAMES = 400
SLICE_SECONDS = 0.5
MAX_CPU_SECONDS = 60


class Rate(NamedTuple):
    """A share of the games, with its 95% interval."""

    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Results:
    """As seen by the first deck."""

    played: int = 0
    wins: int = 0
    draws: int = 0
    winning_turns: Counter[int] = field(default_factory=Counter)
    cpu_seconds: float = 0

    @property
    def losses(self) -> int:
        return self.played - self.wins - self.draws

    @property
    def is_final(self) -> bool:
        return self.played >= GAMES or self.cpu_seconds >= MAX_CPU_SECONDS

    @property
    def win_rate(self) -> Rate | None:
        if not self.played:
            return None
        return Rate(self.wins / self.played, *wilson_interval(self.wins, self.played))

    @property
    def mean_turn(self) -> tuple[float, float | None] | None:
        return mean_and_margin(self.winning_turns) if self.winning_turns else None

    def __add__(self, more: "Results") -> "Results":
        return Results(
            self.played + more.played,
            self.wins + more.wins,
            self.draws + more.draws,
            self.winning_turns + more.winning_turns,
            self.cpu_seconds + more.cpu_seconds,
        )


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def match_between(decks: Sequence[Counts], catalogue: Catalogue) -> Match:
    """One deck plays Solo. The seed comes from the cards, so equal decks get equal results."""
    return Match(
        "poranduba",
        bots=(BOT,) * len(decks),
        games=GAMES,
        seed=int(digest(decks)[:32], 16),
        mode=(SOLO if len(decks) == 1 else STANDARD).name,
        decks=tuple(decks),
        catalogue=catalogue,
    )


def play_slice(decks: Sequence[Record], numbers: range, catalogue: Catalogue) -> Results:
    """As many of these games as fit in a slice of time, and at least one."""
    tally = Tally(match_between(decks, catalogue))
    cpu_before, deadline = time.process_time(), time.monotonic() + SLICE_SECONDS
    for number in numbers:
        tally.count([tally.match.play(number)])
        if time.monotonic() >= deadline:
            break
    spent = time.process_time() - cpu_before
    return Results(tally.games, tally.wins[0], tally.draws, tally.winning_turns, spent)
