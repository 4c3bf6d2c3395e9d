"""How strong the Poranduba bots are, and how balanced the starter deck is, with 95% intervals.

A full run must meet each goal. A smaller sample fails only if its whole interval misses one.
"""

import argparse
import os
import sys
from collections import Counter

from cards.bundled import bundled_catalogue
from tests.support.bot_figures import FULL_RUN, balance, strength


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=FULL_RUN)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    beaten = Counter({slug: 0 for slug, card in bundled_catalogue().items() if card.challenge})
    missed = False
    for figures in (
        balance(arguments.games, arguments.seed, beaten),
        strength(arguments.games, arguments.seed, arguments.workers),
    ):
        for figure in figures:
            print(figure, flush=True)
            missed |= figure.missed
    print("Times beaten:", ", ".join(f"{slug} {times}" for slug, times in beaten.most_common()))
    return int(missed or min(beaten.values()) == 0)


if __name__ == "__main__":
    sys.exit(main())
