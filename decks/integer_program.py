"""Small integer programs, solved by HiGHS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from cards.phrases import Phrase, RefusalError

Part = TypeVar("Part")
_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Row:
    """`low` <= the sum of each variable times its weight <= `high`."""

    weights: dict[int, int]
    low: int
    high: int | None


def minimise(costs: Sequence[int], most: Sequence[int], rows: Sequence[Row]) -> list[int] | None:
    """The cheapest whole numbers, each from 0 to its `most`, that meet every row; else None."""
    # Imported here: with NumPy it is slow to load, and most processes never repair a deck.
    import highspy

    if not costs:
        return [] if all(row.low <= 0 <= (row.high or 0) for row in rows) else None
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    options = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "time_limit": _SECONDS}
    for option, value in options.items():
        solver.setOptionValue(option, value)
    size = len(costs)
    solver.addVars(size, [0] * size, list(most))
    solver.changeColsCost(size, list(range(size)), list(costs))
    solver.changeColsIntegrality(size, list(range(size)), [highspy.HighsVarType.kInteger] * size)
    for row in rows:
        high = highspy.kHighsInf if row.high is None else row.high
        solver.addRow(row.low, high, len(row.weights), [*row.weights], [*row.weights.values()])
    solver.run()
    status = solver.getModelStatus()
    if status == highspy.HighsModelStatus.kInfeasible:
        return None
    if status != highspy.HighsModelStatus.kOptimal:
        reason = Phrase("The search for a legal deck took too long. Try again.")
        raise RefusalError("repair_timed_out", reason, status=429)
    return [round(value) for value in solver.getSolution().col_value]


def irreducible_conflict(
    parts: Sequence[Part], can_hold: Callable[[Sequence[Part]], bool]
) -> list[Part]:
    """Of parts that cannot all hold, a set that still cannot, though any smaller one can.

    This is QuickXplain, which halves the parts and so needs few calls of the solver.
    """

    def narrow(kept: list[Part], grew: bool, candidates: list[Part]) -> list[Part]:
        if grew and not can_hold(kept):
            return []
        if len(candidates) == 1:
            return candidates
        middle = len(candidates) // 2
        first, second = candidates[:middle], candidates[middle:]
        from_second = narrow(kept + first, True, second)
        return narrow(kept + from_second, bool(from_second), first) + from_second

    return narrow([], False, list(parts))
