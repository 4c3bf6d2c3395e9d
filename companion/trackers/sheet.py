"""The score sheet: a tracker's state as its standing taps leave it.

Undo and redo strike a tap out or put it back, and replay the taps after it from a saved sheet.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from cards.phrases import Phrase, RefusalError
from companion.trackers.protocol import AnyTracker, Setup, State, Tap, stale

FINISH = "finish"

# Every so many standing taps keep the sheet they were made on, so a replay starts close by.
CHECKPOINT_SPACING = 16


class Sheet(TypedDict):
    game: State
    taps: int
    winners: list[int] | None


@dataclass(frozen=True, slots=True)
class Replay:
    sheet: Sheet
    checkpoints: dict[int, Sheet]
    """The sheet before each tap that should now keep one, by the tap's place in the replay."""


class BlockedReplayError(Exception):
    """The tap at `place` in a replay does not apply to the sheet that the earlier ones leave."""

    def __init__(self, place: int, refusal: RefusalError) -> None:
        super().__init__(place, refusal)
        self.place = place
        self.refusal = refusal


def blank_sheet(tracker: AnyTracker, setup: Setup) -> Sheet:
    return {"game": tracker.start(setup), "taps": 0, "winners": None}


def is_checkpoint(sheet: Sheet) -> bool:
    return sheet["taps"] % CHECKPOINT_SPACING == 0


def read_tap(tracker: AnyTracker, setup: Setup, sent: Mapping[str, Any]) -> Tap:
    tap: Tap = {"type": FINISH} if sent["type"] == FINISH else tracker.read_tap(setup, sent)
    return tap


def after_new_tap(
    tracker: AnyTracker, setup: Setup, sheet: Sheet, tap: Tap, sent: Mapping[str, Any]
) -> Sheet:
    """For a tap that is just arriving, and so may be about something that is gone."""
    if sheet["winners"] is None and tap["type"] != FINISH:
        tracker.check_current(setup, sheet["game"], tap, sent)
    return after_tap(tracker, setup, sheet, tap)


def after_tap(tracker: AnyTracker, setup: Setup, sheet: Sheet, tap: Tap) -> Sheet:
    if sheet["winners"] is not None:
        raise stale("finished", Phrase("The game had already ended. Reopen it to go on."))
    game: State = json.loads(json.dumps(sheet["game"]))
    winners: list[int] | None
    if tap["type"] == FINISH:
        winners = tracker.leaders(setup, game)
    else:
        game = tracker.apply(setup, game, tap)
        winners = tracker.winners(setup, game)
    return {"game": game, "taps": sheet["taps"] + 1, "winners": winners}


def replay(tracker: AnyTracker, setup: Setup, sheet: Sheet, taps: Iterable[Tap]) -> Replay:
    checkpoints = {}
    for place, tap in enumerate(taps):
        if is_checkpoint(sheet):
            checkpoints[place] = sheet
        try:
            sheet = after_tap(tracker, setup, sheet, tap)
        except RefusalError as refusal:
            raise BlockedReplayError(place, refusal) from refusal
    return Replay(sheet, checkpoints)


def facts_of(tracker: AnyTracker, setup: Setup, before: Sheet, tap: Tap) -> dict[str, Any]:
    return {} if tap["type"] == FINISH else tracker.facts(setup, before["game"], tap)


def describe_tap(tracker: AnyTracker, setup: Setup, tap: Tap, facts: Mapping[str, Any]) -> Phrase:
    if tap["type"] == FINISH:
        return Phrase("The game was finished on the current totals")
    return tracker.describe(setup, tap, facts)
