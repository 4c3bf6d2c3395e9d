"""The rules of Pindua, shared by the played game, its bots and the tracker's referee.

A pattern is five letters, leftmost first: `R` for a red sun and `Y` for a yellow one.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, product

from cards.phrases import Phrase
from companion.games.protocol import IllegalAction, unknown_action

MIN_PLAYERS, MAX_PLAYERS = 2, 6
TABLE_CARDS = 5
SHARED_CARDS = 3
PUBLISHED_MATCH = 32
LONGEST_MATCH = 200
POINTS_BY_SUNS = {3: 1, 4: 2, 5: 4}

PATTERNS = tuple(map("".join, product("RY", repeat=TABLE_CARDS)))
SUNS = {pattern: max(pattern.count("R"), pattern.count("Y")) for pattern in PATTERNS}
POINTS = {pattern: POINTS_BY_SUNS[suns] for pattern, suns in SUNS.items()}
CARDS_BY_SUNS = dict(sorted(Counter(SUNS.values()).items()))

_OTHER_SIDE = str.maketrans("RY", "YR")


def _outcomes(table: str) -> dict[str, str]:
    outcomes = {
        f"flip:{place}": table[:place] + sun.translate(_OTHER_SIDE) + table[place + 1 :]
        for place, sun in enumerate(table)
    }
    outcomes["flip-all"] = table.translate(_OTHER_SIDE)
    for left, right in combinations(range(TABLE_CARDS), 2):
        suns = list(table)
        suns[left], suns[right] = suns[right], suns[left]
        outcomes[f"swap:{left}:{right}"] = "".join(suns)
    return outcomes


# What each of the sixteen moves makes of each table, whether it is allowed or not.
OUTCOMES = {table: _outcomes(table) for table in PATTERNS}
ONE_MOVE_AWAY = {table: frozenset(OUTCOMES[table].values()) - {table} for table in PATTERNS}


def fault_of(table: str, made: str, previous: str | None, goals: Collection[str]) -> str | None:
    if made == table:
        return "no_change"
    if made == previous and made not in goals:
        return "undoes_last_move"
    return None


_REASONS = {
    "no_change": Phrase("Those two suns are alike, and a move must change the pattern."),
    "undoes_last_move": Phrase(
        "That would undo the last move, which is allowed only when it completes your card or the "
        "leftmost shared one."
    ),
}


def legal_moves(table: str, previous: str | None, goals: Collection[str]) -> dict[str, str]:
    """Each allowed move and the pattern it makes. `goals` are the cards the mover may score."""
    return {
        move: made
        for move, made in OUTCOMES[table].items()
        if fault_of(table, made, previous, goals) is None
    }


def pattern_after(move: object, table: str, previous: str | None, goals: Collection[str]) -> str:
    """The pattern that a move makes, or `IllegalAction` with the rule that it breaks."""
    if not isinstance(move, str) or move not in OUTCOMES[table]:
        raise unknown_action()
    made = OUTCOMES[table][move]
    if fault := fault_of(table, made, previous, goals):
        raise IllegalAction(fault, _REASONS[fault])
    return made


def opening_pile(players: int) -> int:
    """Cards left to draw once the shared row and the hands are dealt."""
    return len(PATTERNS) - SHARED_CARDS - players


def match_is_over(scores: Sequence[int], match_to: int | None) -> bool:
    """Asked when a round ends: a match is never cut short in the middle of one."""
    return match_to is None or max(scores) >= match_to


def leaders(scores: Sequence[int], among: Iterable[int] | None = None) -> tuple[int, ...]:
    seats = list(range(len(scores)) if among is None else among)
    best = max(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == best)
