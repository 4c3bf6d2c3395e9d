"""Fuzzes every parser of visitors' input, at length."""

import argparse
import sys

from tests.support.parser_fuzzing import (
    fuzz,
)
from tests.support.scratch_site import scratch_site


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=5000, help="for each parser")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--only", default="", help="part of a parser's name")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.cases)
    faults = 0
    with scratch_site():
        from tests.support.parser_targets import targets

        for name, target in targets().items():
            if arguments.only in name:
                found = fuzz(target.read, target.samples, seeds)
                print(
                    f"{name:14}{found.read:>8,} read{found.refused:>8,} refused"
                    f"   slowest {found.slowest * 1000:,.0f} ms",
                    *(f"\n  {place}, {example}" for place, example in found.faults.items()),
                    flush=True,
                )
                faults += len(found.faults)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
