"""Random games of every kind, mode and generated box, each checked for conformance."""

import argparse
import os
import sys
import traceback
from collections import Counter
from multiprocessing import Pool

from tests.support.conformance import SETUPS, play_checked

# Limits are checked in every game; the slow checks run in some games only.
SEEDS_PER_EXAMINED = 50
DECISIONS_EXAMINED = 0.05


def play_all_setups(seed: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    examined = DECISIONS_EXAMINED if seed % SEEDS_PER_EXAMINED == 0 else 0.0
    for setup in SETUPS:
        try:
            ending = play_checked(setup, seed, examined)[-1].data["reason"]
            tally[f"{setup.game}: {ending}"] += 1
        except Exception:
            print(f"Fault in {setup.label}, seed {seed}:\n{traceback.format_exc()}", flush=True)
            tally["faults"] += 1
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    seeds = range(-(-arguments.games // len(SETUPS)))
    total: Counter[str] = Counter()
    with Pool(arguments.workers) as pool:
        for done, tally in enumerate(pool.imap_unordered(play_all_setups, seeds), 1):
            total += tally
            if done % 500 == 0:
                print(f"{total.total():,} games", flush=True)
    for ending, games in sorted(total.items()):
        print(f"{ending:32}{games:>8,}")
    print(f"{total.total():,} games, {total['faults']} faults")
    return int(total["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main())
