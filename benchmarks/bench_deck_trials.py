"""CPU time to find a deck's reach, and to play the games of its trials."""

import time

from cards.bundled import bundled_catalogue
from companion.trials.reach import reaches
from companion.trials.results import GAMES, Results, play_slice
from decks.starter import starter_deck


def main() -> None:
    box, starter = bundled_catalogue(), starter_deck()
    start = time.process_time()
    for slug in starter:  # Each deck differs, so that none comes from the cache.
        reaches(starter | {slug: 2}, box)
    each = (time.process_time() - start) / len(starter)
    print(f"{'the best field for 14 Challenges':<36}{each * 1000:>8.1f} ms")
    for name, decks in (("Solo", [starter]), ("Standard", [starter, starter])):
        total = Results()
        while not total.is_final:
            total += play_slice(decks, range(total.played, GAMES), box)
        print(f"{f'{total.played} {name} games':<36}{total.cpu_seconds:>8.1f} s")


if __name__ == "__main__":
    main()
