"""A game's totals from tap to tap, laid out for an SVG."""

from dataclasses import dataclass
from math import ceil

from cards.phrases import Phrase
from companion.trackers.sheet import after_tap, blank_sheet
from companion.tracking.stored import StoredTracker
from companion.tracking.undoing import standing_taps

LEFT, RIGHT, TOP, BOTTOM = 36, 336, 14, 194
MAX_POINTS = 300
MAX_GRID_LINES = 5
# Lines with equal totals would hide each other.
LINE_GAP = 2


@dataclass(frozen=True)
class Line:
    label: str | Phrase
    total: int
    path: str
    end_y: int


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    grid: list[tuple[int, int]]
    """Each grid line's value and height."""
    taps: int


def totals_by_tap(stored: StoredTracker) -> list[list[int]]:
    tracker, setup = stored.tracker, stored.setup
    sheet = blank_sheet(tracker, setup)
    rows = [[total for _, total in tracker.totals(setup, sheet["game"])]]
    for data in standing_taps(stored.table).values_list("data", flat=True):
        sheet = after_tap(tracker, setup, sheet, data["tap"])
        rows.append([total for _, total in tracker.totals(setup, sheet["game"])])
    return rows


def draw_chart(stored: StoredTracker) -> Chart | None:
    rows = totals_by_tap(stored)
    taps = len(rows) - 1
    if not taps:
        return None
    highest = max(1, *map(max, rows))
    step = ceil(highest / MAX_GRID_LINES)
    ceiling = step * ceil(highest / step)
    places = [*range(0, taps, ceil(taps / MAX_POINTS)), taps]

    def height(total: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * total / ceiling)

    lines = []
    for column, (label, _) in enumerate(stored.totals()):
        nudge = LINE_GAP * (column - len(rows[0]) // 2)
        points = [
            f"{LEFT + (RIGHT - LEFT) * place / taps:.1f},{height(rows[place][column]) + nudge}"
            for place in places
        ]
        total = rows[-1][column]
        lines.append(Line(label, total, "M" + "L".join(points), height(total) + nudge))
    return Chart(lines, [(value, height(value)) for value in range(0, ceiling + 1, step)], taps)
