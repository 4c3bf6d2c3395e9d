"""The coach mends a weakened deck, and sees a gain between equal decks no more than luck allows."""

import argparse
import sys
import time
from math import comb

from cards.bundled import bundled_catalogue
from companion.games.chance import Chance
from companion.trials.coach.games import Rivals, listed
from companion.trials.coach.search import Comparison, SwapSearch, compare
from companion.trials.coach.swaps import Swap
from decks.ready_made import bundled_decks
from decks.rules import is_legal
from decks.starter import starter_deck

# Two more copies of a card that the deck can seldom afford to play, in place of two good ones.
WEAKENING = [Swap(out, "lobisomem-porco") for out in ("matinta-pereira", "rendeira")]
FALSE_CLAIMS_ALLOWED = 0.025  # One tail of a 95% interval.


def improves_a_weakened_deck(rivals: Rivals, deals: int) -> bool:
    deck = starter_deck()
    for swap in WEAKENING:
        deck = swap.applied_to(deck)
    assert is_legal(deck, rivals.catalogue)
    search, started = SwapSearch(), time.process_time()
    while search.progress < 1:
        search.step(deck, rivals)
    assert search.pick
    print(f"{search.pick}: {search.played:,} games in {time.process_time() - started:.0f} s")
    print("The coach's own figure:", _gain(search.confirmation))

    unseen, check = Rivals(rivals.decks, rivals.catalogue, rivals.seed + 1), Comparison()
    for number in range(deals):
        compare(check, listed(deck), search.pick.in_place(listed(deck)), unseen, 0, number)
    print("On seeds that it never saw:", _gain(check))
    is_the_weak_card = search.pick.out == WEAKENING[0].into
    return is_the_weak_card and search.confirmation.shows_a_gain and check.shows_a_gain


def _gain(games: Comparison) -> str:
    share, low, high = (100 * figure for figure in games.gain)
    return f"{share:+.1f} points ({low:+.1f} to {high:+.1f}) in {games.deals:,} deals"


def is_honest_about_equal_decks(rivals: Rivals, runs: int, deals: int) -> bool:
    """The same deck listed in another order is its equal, and yet draws other cards."""
    cards, claims = listed(starter_deck()), 0
    for run in range(runs):
        reordered, games = cards[:], Comparison()
        Chance(rivals.seed, run).shuffle(reordered)
        for number in range(deals):
            compare(games, cards, reordered, rivals, 100 + run, number)
        claims += games.shows_a_gain
    rate = FALSE_CLAIMS_ALLOWED
    by_luck = sum(
        comb(runs, n) * rate**n * (1 - rate) ** (runs - n) for n in range(claims, runs + 1)
    )
    print(
        f"Gains claimed between equal decks: {claims} of {runs}, where {rate * runs:g} are expected"
    )
    return by_luck > 0.01


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=120)
    options = parser.parse_args()
    decks = [starter_deck(), *(record["cards"] for record in bundled_decks().values())]
    rivals = Rivals(decks, bundled_catalogue(), options.seed)
    improves = improves_a_weakened_deck(rivals, deals=2000)
    return int(not (is_honest_about_equal_decks(rivals, options.runs, deals=60) and improves))


if __name__ == "__main__":
    sys.exit(main())
