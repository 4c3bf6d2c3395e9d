"""The strength of the Poranduba bots and the balance of the starter deck, as figures with goals."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cards.bundled import bundled_catalogue
from companion.games import Game, new_bot, new_game
from companion.games.chance import Chance
from companion.games.simulation import Match, Tally, wilson_interval

FULL_RUN = 1000


class Figure(NamedTuple):
    name: str
    successes: int
    games: int
    lowest: float = 0.0
    highest: float = 1.0

    @property
    def missed(self) -> bool:
        low, high = wilson_interval(self.successes, self.games)
        if self.games >= FULL_RUN:
            low = high = self.successes / self.games
        return high < self.lowest or low > self.highest

    def __str__(self) -> str:
        low, high = wilson_interval(self.successes, self.games)
        rate = f"{self.successes / self.games:6.1%} ({low:.1%} to {high:.1%}) of {self.games:,}"
        has_goal = (self.lowest, self.highest) != (0, 1)
        goal = f"; goal {self.lowest:.0%} to {self.highest:.0%}" if has_goal else ""
        return f"{self.name:46}{rate}{goal}{' MISSED' if self.missed else ''}"


def strength(games: int, seed: int, workers: int) -> Iterator[Figure]:
    for bots, goal in ((("steady", "random"), 0.85), (("strong", "steady"), 0.65)):
        match = Match("poranduba", bots, games, seed, "standard")
        wins = Tally(match).count(match.outcomes(workers)).wins[0]
        yield Figure(f"{bots[0]} beats {bots[1]}", wins, games, goal)
    for level in ("steady", "strong"):
        match = Match("poranduba", (level,), games, seed, "solo")
        wins = Tally(match).count(match.outcomes(workers)).wins[0]
        yield Figure(f"{level} wins Solo", wins, games, 0.40, 0.75)


def steady_games(seed: int, games: int, **options: object) -> Iterator[tuple[Game, list[str]]]:
    """Finished Standard games in which seat 0 went first, each with the Challenges beaten."""
    seeds = Chance(seed)
    for _ in range(games):
        game = new_game(
            "poranduba", seed=seeds.fork().seed, catalogue=None, first_seat=0, **options
        )
        bot = new_bot("poranduba", "steady", seed=0)
        for seat in range(game.players):
            game.hand_to_bot(seat)
        while game.to_act is not None:
            game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
        yield (
            game,
            [card["slug"] for seat in game.view(None)["seats"] for card in seat["won_cards"]],
        )


def balance(games: int, seed: int, beaten: Counter[str]) -> Iterator[Figure]:
    for setting, deck_of_seat in (("separate decks", [0, 1]), ("shared box", [0, 0])):
        by_challenges = by_first_seat = 0
        for game, slugs in steady_games(seed, games, deck_of_seat=deck_of_seat):
            beaten.update(slugs)
            by_challenges += bool(game.result and game.result.reason == "challenges")
            by_first_seat += bool(game.result and game.result.winners == (0,))
        yield Figure(f"ends by a third Challenge, {setting}", by_challenges, games, 0.90)
        yield Figure(f"first player wins, {setting}", by_first_seat, games, 0.45, 0.58)
    # Purrinha is the one Challenge that the starter deck leaves in the box.
    deck = {slug: 1 for slug in bundled_catalogue() if slug != "disputa-de-bafo"}
    for _, slugs in steady_games(seed, max(games // 5, 40), decks=[deck]):
        beaten.update(slug for slug in slugs if slug == "purrinha")
