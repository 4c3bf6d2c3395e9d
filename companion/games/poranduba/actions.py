"""Action strings: a verb, then perhaps a colon and numbers, as in "end" or "attempt:4,17"."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from companion.games.poranduba.memo import Memo

Numbers = tuple[int, ...]

ACCEPT = "accept"
DECLINE = "decline"

MOST_CARDS = 1000
# By card id, because formatting these anew at each decision shows in a profile.
PLAY = [f"play:{card}" for card in range(MOST_CARDS)]
PICK = [f"pick:{card}" for card in range(MOST_CARDS)]

# A choice among more sets of cards than this is made one card at a time.
MOST_SETS_LISTED = 400


@lru_cache(maxsize=16384)
def action(verb: str, numbers: Numbers) -> str:
    return f"{verb}:{','.join(map(str, numbers))}" if numbers else verb


def _parse(legal_action: str) -> tuple[str, Numbers]:
    verb, _, numbers = legal_action.partition(":")
    return verb, tuple(map(int, numbers.split(","))) if numbers else ()


parse = Memo(_parse, 16384).__getitem__


def one_at_a_time(candidates: int, amount: int) -> bool:
    return comb(candidates, min(amount, candidates // 2)) > MOST_SETS_LISTED


def picks(candidates: Sequence[int], amount: int, *, or_fewer: bool = False) -> list[str]:
    """Each way to pick `amount` of the candidates, or all of them if there are fewer."""
    if amount == 1 or one_at_a_time(len(candidates), amount):
        return [PICK[card] for card in sorted(candidates)]
    most = min(amount, len(candidates))
    return [
        action("pick", cards)
        for size in range(1 if or_fewer else most or 1, most + 1)
        for cards in combinations(sorted(candidates), size)
    ]
