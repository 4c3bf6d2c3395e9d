"""A deck against each rival, with a note of the Challenges that stall it and the cards unplayed."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from companion.games.protocol import Record
from companion.trials.coach.games import SEAT, Rivals, has_won, listed
from decks.rules import Counts

GAMES_A_RIVAL = 200
_SERIES = 0


@dataclass
class Matchup:
    played: int = 0
    wins: int = 0
    draws: int = 0


@dataclass
class ChallengeRecord:
    revealed: int = 0
    beaten: int = 0
    turns: int = 0
    """The deck's own turns in which it was the active Challenge."""

    @property
    def turns_a_win(self) -> float:
        """Not turns for each reveal, which flatters a Challenge that is swapped away unbeaten."""
        return self.turns / self.beaten if self.beaten else math.inf


@dataclass
class CardRecord:
    held: int = 0
    played: int = 0


@dataclass
class Review:
    matchups: list[Matchup]
    challenges: dict[str, ChallengeRecord] = field(default_factory=dict)
    cards: dict[str, CardRecord] = field(default_factory=dict)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(
            [Matchup(**each) for each in record["matchups"]],
            {slug: ChallengeRecord(**each) for slug, each in record["challenges"].items()},
            {slug: CardRecord(**each) for slug, each in record["cards"].items()},
        )

    @property
    def played(self) -> int:
        return sum(matchup.played for matchup in self.matchups)

    @property
    def progress(self) -> float:
        return self.played / (GAMES_A_RIVAL * len(self.matchups))

    def step(self, deck: Counts, rivals: Rivals) -> None:
        """Plays one game."""
        number = self.played
        game = rivals.deal(listed(deck), _SERIES, number)
        held, played, faced = set[int](), set[int](), Counter[int]()
        active, is_own_turn, counted = None, False, set[int]()
        for kind, data, _audience in rivals.events_of(game):
            if kind == "turn_began":
                is_own_turn, counted = data["seat"] == SEAT, set()
            if data.get("seat") == SEAT:
                if kind == "cards_drawn":
                    held.update(card["id"] for card in data["cards"])
                elif kind == "played":
                    played.add(data["card"]["id"])
                elif kind == "revealed":
                    active = data["card"]["id"]
                    faced[active] += 0
                elif kind == "challenge_won":
                    active = None
            if is_own_turn and active is not None and active not in counted:
                counted.add(active)
                faced[active] += 1

        matchup = self.matchups[rivals.rival_in(number)]
        matchup.played += 1
        matchup.wins += has_won(game)
        matchup.draws += not (game.result and game.result.winners)
        for card in held:
            record = self.cards.setdefault(game.faces[card].slug, CardRecord())
            record.held += 1
            record.played += card in played
        for card, turns in faced.items():
            challenge = self.challenges.setdefault(game.faces[card].slug, ChallengeRecord())
            challenge.revealed += 1
            challenge.beaten += card in game.won[SEAT]
            challenge.turns += turns
