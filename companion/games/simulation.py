"""Matches between computer players, with the uncertainty of what they show."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from statistics import fmean, stdev
from typing import NamedTuple

from cards.definitions import Catalogue
from companion.games import Game, GameSpec, new_bot, new_game, register, spec_of
from companion.games.chance import Chance
from companion.games.protocol import Record

ACTION_LIMIT = 5_000
Z_95 = 1.959964
_FEWEST_FOR_A_MARGIN = 30


class Outcome(NamedTuple):
    """One game. `played` and `won` hold positions in the match's list of bots."""

    played: frozenset[int]
    won: frozenset[int]
    cooperative: bool
    tied: bool  # rivals share the win; partners who win together do not tie
    first_seat_won: bool
    ending: str
    actions: int
    last_turn: int | None = None


@dataclass(frozen=True)
class Match:
    """With `decks`, each bot takes the deck at its own position from seat to seat."""

    game: str
    bots: tuple[str, ...]
    games: int
    seed: int
    mode: str | None = None
    players: int | None = None
    decks: tuple[Mapping[str, int], ...] = ()
    catalogue: Catalogue | None = None

    def start(self, seed: int, number: int = 0) -> Game:
        decks = [self.decks[self._entry(seat, number)] for seat in range(len(self.decks))]
        return new_game(
            self.game,
            seed=seed,
            catalogue=self.catalogue,
            mode=self.mode,
            players=self.players,
            decks=decks or None,
        )

    def _entry(self, seat: int, number: int) -> int:
        return (seat + number) % len(self.bots)

    def check(self) -> None:
        """Raise the refusal that a game or a bot would, before any worker starts."""
        self.start(self.seed)
        for level in self.bots:
            new_bot(self.game, level, seed=self.seed)

    def play(self, number: int) -> Outcome:
        """Game `number` depends on the seed alone, whichever process plays it."""
        seeds = Chance(self.seed, counter=number).fork()
        game = self.start(seeds.fork().seed, number)
        entries = [self._entry(seat, number) for seat in range(game.players)]
        bots = [
            new_bot(self.game, self.bots[entry], seed=seeds.fork().seed, catalogue=self.catalogue)
            for entry in entries
        ]
        for player in range(game.players):
            game.hand_to_bot(player)
        first_seat = game.to_act
        actions = 0
        while (seat := game.to_act) is not None and actions < ACTION_LIMIT:
            game.apply(bots[seat].choose(game.view(seat), game.legal_actions()))
            actions += 1
        spec = spec_of(self.game)
        winners = game.result.winners if game.result else ()
        won = frozenset(entries[seat] for seat in winners)
        return Outcome(
            played=frozenset(entries),
            won=won,
            cooperative=game.result is not None and (game.players == 1 or spec.cooperative),
            tied=spec.rivals_may_tie and len(won) > 1,
            first_seat_won=first_seat in winners,
            ending=game.result.reason if game.result else "action_limit",
            actions=actions,
            last_turn=game.view(None).get("turn"),
        )

    def outcomes(self, workers: int = 1) -> Iterator[Outcome]:
        workers = min(workers, self.games)
        if workers <= 1:
            yield from map(self.play, range(self.games))
            return
        batch = max(1, min(20, self.games // (50 * workers)))
        with Pool(workers, _prepare_worker, (spec_of(self.game),)) as pool:
            yield from pool.imap_unordered(self.play, range(self.games), batch)


def _prepare_worker(spec: GameSpec) -> None:
    signal(SIGINT, SIG_IGN)  # The parent hears Ctrl-C, and leaving its `with` block ends us.
    register(spec)


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a rate, which stays honest near 0 and 1 and with few games."""
    if trials == 0:
        return 0.0, 1.0
    centre = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    scale = trials + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def mean_and_margin(counts: Counter[int]) -> tuple[float, float | None]:
    """The mean of the values counted, and its 95% margin once there are enough to trust one."""
    values = list(counts.elements())
    if len(values) < _FEWEST_FOR_A_MARGIN:
        return fmean(values), None
    return fmean(values), Z_95 * stdev(values) / sqrt(len(values))


@dataclass
class Tally:
    """A win shared by rival bots is a draw. `losses` are games that everyone lost together."""

    match: Match
    games: int = 0
    draws: int = 0
    losses: int = 0
    first_seat_wins: int = 0
    actions: int = 0
    played: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    winning_turns: Counter[int] = field(default_factory=Counter)  # of the first bot

    def count(self, outcomes: Iterable[Outcome]) -> "Tally":
        for outcome in outcomes:
            self.games += 1
            self.actions += outcome.actions
            self.endings[outcome.ending] += 1
            self.played.update(outcome.played)
            if outcome.won and not outcome.tied:
                self.wins.update(outcome.won)
                self.first_seat_wins += outcome.first_seat_won
                if 0 in outcome.won and outcome.last_turn:
                    self.winning_turns[outcome.last_turn] += 1
            elif outcome.cooperative:
                self.losses += 1
            else:
                self.draws += 1
        return self

    def to_record(self) -> Record:
        entries = range(len(self.match.bots))
        intervals = (wilson_interval(self.wins[entry], self.played[entry]) for entry in entries)
        return {
            "game": self.match.game,
            "seed": self.match.seed,
            "bots": list(self.match.bots),
            "games": self.games,
            "played": [self.played[entry] for entry in entries],
            "wins": [self.wins[entry] for entry in entries],
            "intervals": [[round(low, 4), round(high, 4)] for low, high in intervals],
            "draws": self.draws,
            "losses": self.losses,
            "first_seat_wins": self.first_seat_wins,
            "endings": dict(sorted(self.endings.items())),
            "actions": self.actions,
        }
