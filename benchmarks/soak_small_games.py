"""The strength of the Pindua and Pin Pon! bots over long matches."""

import os
import sys

from companion.games.simulation import Match, Tally

# Each match, and the share of its games that the first bot has to win.
GOALS = (
    (Match("pindua", ("strong", "random"), games=1000, seed=1), 0.90),
    (Match("pindua", ("strong", "steady"), games=200, seed=1), 0.55),
    (Match("pinpon", ("strong",), games=200, seed=1), 0.75),
)


def main() -> None:
    missed = False
    for match, goal in GOALS:
        report = Tally(match).count(match.outcomes(os.cpu_count() or 1)).to_record()
        rate, (low, high) = report["wins"][0] / match.games, report["intervals"][0]
        print(
            f"{match.game}, {' against '.join(match.bots)}: {rate:.1%} of {match.games} games "
            f"(95% interval {low:.1%} to {high:.1%}; goal {goal:.0%})"
        )
        missed |= rate < goal or "action_limit" in report["endings"]
    sys.exit(missed)


if __name__ == "__main__":
    main()
