"""Finds a swap that wins more, in three stages that share no seed.

1. Survey. The deck, with random changes, meets random decks. Each card is rated by how a game goes
   for the side that draws it early. One game speaks of some 20 cards, which is far cheaper than
   trying 1,000 swaps in turn.
2. Race. The most promising swaps play the same deals as the deck, and the worse half drops out
   after each round (successive halving).
3. Confirmation. The winner and the deck play fresh deals. Only these games are reported, so that
   being picked as the best of many cannot flatter it.
"""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import product
from math import sqrt
from typing import Self

from companion.games.chance import Chance
from companion.games.poranduba.game import PorandubaGame
from companion.games.poranduba.state import NO_CARD
from companion.games.protocol import Record
from companion.games.simulation import Z_95
from companion.trials.coach.games import SEAT, Rivals, has_won, lead_in, listed
from companion.trials.coach.swaps import Swap, is_allowed
from companion.trials.results import Rate
from decks import rules
from decks.rules import Counts

SURVEY_GAMES = 1500
RACERS = 12
ROUND_ENDS = (100, 250, 500)  # in deals
CONFIRMING_DEALS = 1000

_CHANGES_TRIED = 24
_EARLY_CARDS, _EARLY_CHALLENGES = 15, 3
# Pulls the rating of a card that was seldom seen towards the average.
_SHRINKAGE = 150
_MAX_RACERS_A_CARD = 3


class Stage(IntEnum):
    """Also the series of deals that each plays; 0 is the review's, and 4 the survey's changes."""

    SURVEY = 1
    RACE = 2
    CONFIRMATION = 3
    DONE = 4


@dataclass
class Sums:
    """For the slope of a game's lead (y) on a card's early copies, less the rival's (x)."""

    x: int = 0
    xx: int = 0
    xy: int = 0


@dataclass
class Racer:
    swap: Swap
    lead_gained: int = 0


@dataclass
class Comparison:
    """Two decks on the same deals."""

    deals: int = 0
    both_won: int = 0
    only_before: int = 0
    only_after: int = 0

    def count(self, *, before: bool, after: bool) -> None:
        self.deals += 1
        self.both_won += before and after
        self.only_before += before and not after
        self.only_after += after and not before

    @property
    def gain(self) -> Rate:
        """In the share of games won, with Agresti and Min's 95% interval for matched pairs."""
        difference, deals = self.only_after - self.only_before, self.deals + 2
        spread = Z_95 * sqrt(self.only_after + self.only_before + 1 - difference**2 / deals)
        share = difference / max(self.deals, 1)
        return Rate(share, (difference - spread) / deals, (difference + spread) / deals)

    @property
    def shows_a_gain(self) -> bool:
        return self.gain.low > 0


@dataclass
class SwapSearch:
    owned: dict[str, int] | None = None
    stage: Stage = Stage.SURVEY
    played: int = 0
    deal: int = 0
    """How many deals of this stage are done."""
    total_lead: int = 0
    sums: dict[str, Sums] = field(default_factory=dict)
    racers: list[Racer] = field(default_factory=list)
    confirmation: Comparison = field(default_factory=Comparison)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(
            record["owned"],
            Stage(record["stage"]),
            record["played"],
            record["deal"],
            record["total_lead"],
            {slug: Sums(**each) for slug, each in record["sums"].items()},
            [Racer(Swap(**each["swap"]), each["lead_gained"]) for each in record["racers"]],
            Comparison(**record["confirmation"]),
        )

    @property
    def pick(self) -> Swap | None:
        """The winner of the race, confirmed or not."""
        return self.racers[0].swap if self.racers and self.stage > Stage.RACE else None

    @property
    def progress(self) -> float:
        if self.stage is Stage.DONE:
            return 1
        deals = (SURVEY_GAMES, ROUND_ENDS[-1], CONFIRMING_DEALS)[self.stage - 1]
        return (self.stage - 1 + self.deal / deals) / 3

    def step(self, deck: Counts, rivals: Rivals) -> None:
        """Plays one deal."""
        play = (self._survey, self._race, self._confirm)[self.stage - 1]
        number, self.deal = self.deal, self.deal + 1
        play(deck, rivals, number)

    def _begin(self, stage: Stage) -> None:
        self.stage, self.deal, self.sums = stage, 0, {}
        if stage is Stage.DONE:
            self.owned = None

    def _survey(self, deck: Counts, rivals: Rivals, number: int) -> None:
        chance = rivals.chance(Stage.DONE, number)
        cards = listed(self._changed(deck, rivals, chance))
        game = rivals.deal(
            cards, self.stage, number, self._random_rival(deck, rivals, chance, number)
        )
        early = Counter([*_early_cards(game, SEAT), *_early_challenges(game)])
        early.subtract(_early_cards(game, 1 - SEAT))
        rivals.play_out(game)
        self.played += 1
        self.total_lead += (lead := lead_in(game))
        for slug, copies in early.items():
            sums = self.sums.setdefault(slug, Sums())
            sums.x, sums.xx, sums.xy = sums.x + copies, sums.xx + copies**2, sums.xy + copies * lead
        if self.deal == SURVEY_GAMES:
            self.racers = [Racer(swap) for swap in self._promising(deck, rivals)]
            self._begin(Stage.RACE if self.racers else Stage.DONE)

    def _changed(self, deck: Counts, rivals: Rivals, chance: Chance) -> Counts:
        catalogue = rivals.catalogue
        piles = _by_pile([slug for slug in catalogue if self._may_bring_in(slug)], rivals)
        for _ in range(_CHANGES_TRIED):
            out = chance.choice(listed(deck))
            if others := piles[rules.is_challenge(catalogue[out])]:
                swap = Swap(out, chance.choice(others))
                if is_allowed(swap, deck, catalogue, self.owned):
                    deck = swap.applied_to(deck)
        return deck

    def _random_rival(self, deck: Counts, rivals: Rivals, chance: Chance, number: int) -> list[str]:
        """Three copies each of a few cards, legal or not, which best shows their worth."""
        wanted = [slug for slug in rivals.catalogue if slug in deck or self._may_bring_in(slug)]
        cards, _ = _by_pile(wanted, rivals)
        chance.shuffle(cards)
        tripled = [slug for slug in cards for _ in range(rules.MAX_COPIES)]
        _, challenges = _by_pile(rivals.cards_in(number), rivals)
        return [*tripled[: rules.DECK_SIZE], *challenges]

    def _may_bring_in(self, slug: str) -> bool:
        return self.owned is None or self.owned.get(slug, 0) > 0

    def _rating(self, slug: str) -> float:
        sums = self.sums.get(slug, Sums())
        covariance = sums.xy - sums.x * self.total_lead / SURVEY_GAMES
        return covariance / (sums.xx - sums.x**2 / SURVEY_GAMES + _SHRINKAGE)

    def _promising(self, deck: Counts, rivals: Rivals) -> list[Swap]:
        ratings = {slug: self._rating(slug) for slug in rivals.catalogue}
        how_often_early = (
            _EARLY_CARDS / rules.DECK_SIZE,
            _EARLY_CHALLENGES / rules.CHALLENGE_DECK_SIZE,
        )
        held, every = _by_pile(sorted(deck), rivals), _by_pile(list(rivals.catalogue), rivals)
        hopes = {
            Swap(out, into, copies): copies * often * (ratings[into] - ratings[out])
            for outs, intos, often in zip(held, every, how_often_early, strict=True)
            for out, into in product(outs, intos)
            for copies in range(1, min(deck[out], rules.MAX_COPIES) + 1)
        }
        chosen: dict[tuple[str, str], Swap] = {}
        for swap in sorted(hopes, key=lambda swap: -hopes[swap]):
            uses = max(
                sum(out == swap.out for out, _ in chosen),
                sum(into == swap.into for _, into in chosen),
            )
            if uses < _MAX_RACERS_A_CARD and is_allowed(swap, deck, rivals.catalogue, self.owned):
                chosen.setdefault((swap.out, swap.into), swap)
                if len(chosen) == RACERS:
                    break
        return list(chosen.values())

    def _race(self, deck: Counts, rivals: Rivals, number: int) -> None:
        cards = listed(deck)
        before = rivals.deal(cards, self.stage, number)
        seen = rivals.play_out(before)
        self.played += 1
        for racer in self.racers:
            after = rivals.deal(racer.swap.in_place(cards), self.stage, number)
            # Where the swapped copies never came up, the game would go much the same way.
            if any(before.faces[card].slug != after.faces[card].slug for card in seen):
                rivals.play_out(after)
                self.played += 1
                racer.lead_gained += lead_in(after) - lead_in(before)
        if self.deal in ROUND_ENDS:
            self.racers.sort(key=lambda racer: -racer.lead_gained)
            del self.racers[max(1, len(self.racers) // 2) :]
        if self.deal == ROUND_ENDS[-1]:
            self._begin(Stage.CONFIRMATION)

    def _confirm(self, deck: Counts, rivals: Rivals, number: int) -> None:
        cards = listed(deck)
        swapped = self.racers[0].swap.in_place(cards)
        compare(self.confirmation, cards, swapped, rivals, self.stage, number)
        self.played += 2
        if self.deal == CONFIRMING_DEALS:
            self._begin(Stage.DONE)


def compare(
    tally: Comparison, before: list[str], after: list[str], rivals: Rivals, series: int, number: int
) -> None:
    """Plays one deal with each of two decks."""
    games = [rivals.deal(cards, series, number) for cards in (before, after)]
    for game in games:
        rivals.play_out(game)
    tally.count(before=has_won(games[0]), after=has_won(games[1]))


def _by_pile(slugs: list[str], rivals: Rivals) -> tuple[list[str], list[str]]:
    """The Poranduba cards, and the Challenges."""
    challenges = [slug for slug in slugs if rules.is_challenge(rivals.catalogue[slug])]
    return [slug for slug in slugs if slug not in challenges], challenges


def _early_cards(game: PorandubaGame, seat: int) -> list[str]:
    """Read from the shuffle before play, so that a long game cannot flatter the cards it draws."""
    cards = [*game.hands[seat], *reversed(game.decks[seat])]
    return [game.faces[card].slug for card in cards[:_EARLY_CARDS]]


def _early_challenges(game: PorandubaGame) -> list[str]:
    cards = [game.challenges[SEAT], *reversed(game.challenge_decks[SEAT])]
    return [game.faces[card].slug for card in cards if card != NO_CARD][:_EARLY_CHALLENGES]
