"""Is the 3 of "3. Boitatá" a count, or the third item? Only the whole list can tell."""

from enum import Enum, auto
from itertools import pairwise

from decks.formats.entries import Entry, Marker, whole_number
from decks.rules import MAX_COPIES


class Meaning(Enum):
    COUNTS = auto()
    LIKELY_COUNTS = auto()  # read as counts, with a notice
    NUMBERING = auto()
    UNCLEAR = auto()


def meanings(entries: list[Entry]) -> dict[Marker, Meaning]:
    """What the leading numbers of each style mean in this list."""
    return {
        marker: _meaning(marker, marked)
        for marker in Marker
        if (marked := [entry for entry in entries if entry.marker is marker])
    }


def _meaning(marker: Marker, entries: list[Entry]) -> Meaning:
    numbers = [whole_number(entry.numbers[0]) or 0 for entry in entries]
    counted_apart = [len(entry.numbers) > 1 for entry in entries]
    past_any_count = max(numbers) > MAX_COPIES
    if marker not in (Marker.DOT, Marker.DASH) and not past_any_count and not any(counted_apart):
        return Meaning.COUNTS
    # Numbering starts again under each heading.
    steps = [after - before for before, after in pairwise(numbers) if after != 1]
    restarts = [(a, b) for a, b in pairwise(entries) if whole_number(b.numbers[0]) == 1]
    apart = all(after.line > before.line + 1 for before, after in restarts)
    in_sequence = numbers[0] == 1 and bool(steps) and set(steps) == {1} and apart
    rising = bool(steps) and min(steps) > 0 and apart

    if marker is Marker.DOT:
        if in_sequence or any(counted_apart) or set(numbers) == {1} or (rising and past_any_count):
            return Meaning.NUMBERING if len(numbers) > 1 or any(counted_apart) else Meaning.COUNTS
        return Meaning.UNCLEAR if rising or len(numbers) == 1 else Meaning.LIKELY_COUNTS
    if any(counted_apart) and (in_sequence or (rising and all(counted_apart))):
        return Meaning.NUMBERING
    if marker is Marker.DASH and in_sequence:
        return Meaning.NUMBERING if past_any_count else Meaning.LIKELY_COUNTS
    return Meaning.LIKELY_COUNTS if in_sequence and past_any_count else Meaning.COUNTS
