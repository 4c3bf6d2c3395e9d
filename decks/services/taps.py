"""Taps on a card's plus and minus.

A tap is a change, not a total, so taps from two tabs add up. Each page numbers its taps within a
stream of its own and the deck remembers how far each stream has got, so a tap that is sent twice
counts once.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from cards.phrases import Phrase, RefusalError
from decks.formats.reading import MAX_COUNT
from decks.rules import Counts

MAX_TAPS = 200
STREAMS_REMEMBERED = 50
_MAX_NUMBER = 2**31
_STREAM = re.compile(r"[\w-]{8,40}", re.ASCII)
_BUTTON = re.compile(r"(?P<card>[\w-]{1,120}):(?P<change>-?\d{1,4})", re.ASCII)

# Pairs of stream and last number, oldest first: a list, as PostgreSQL reorders an object's keys.
Marks = Sequence[Sequence[Any]]


@dataclass(frozen=True, slots=True)
class Tap:
    card: str
    change: int
    stream: str = ""
    number: int = 0


def read_taps(sent: object) -> list[Tap]:
    if not isinstance(sent, list) or len(sent) > MAX_TAPS:
        raise _malformed()
    return [_read_tap(entry) for entry in sent]


def read_pressed_button(value: str) -> Tap:
    """A plain form's button says "boitata:1" or "boitata:-1"."""
    match = _BUTTON.fullmatch(value)
    if match is None:
        raise RefusalError("bad_taps", Phrase("Use a card’s plus or minus button."))
    return Tap(match["card"], int(match["change"]))


def _read_tap(entry: object) -> Tap:
    match entry:
        case {"card": str(card), "change": change, "stream": str(stream), "number": number} if (
            type(change) is int
            and abs(change) <= MAX_COUNT
            and type(number) is int
            and 0 < number < _MAX_NUMBER
            and _STREAM.fullmatch(stream)
        ):
            return Tap(card, change, stream, number)
    raise _malformed()


def _malformed() -> RefusalError:
    reason = Phrase(
        "Send at most %(limit)s taps, each with a card, a change, a stream and a number.",
        limit=MAX_TAPS,
    )
    return RefusalError("bad_taps", reason)


def after_taps(cards: Counts, marks: Marks, taps: Iterable[Tap]) -> tuple[dict[str, int], Marks]:
    """The cards and marks once every tap not seen before is counted."""
    counts = dict(cards)
    reached = {mark[0]: mark[1] for mark in marks}
    for tap in taps:
        if tap.stream:
            if tap.number <= reached.get(tap.stream, 0):
                continue
            reached.pop(tap.stream, None)
            reached[tap.stream] = tap.number
        counts[tap.card] = min(MAX_COUNT, max(0, counts.get(tap.card, 0) + tap.change))
    kept = [list(mark) for mark in reached.items()][-STREAMS_REMEMBERED:]
    return {slug: copies for slug, copies in counts.items() if copies}, kept
