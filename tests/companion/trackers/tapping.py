"""A tracker driven by taps, with no table behind it."""

import pytest

from cards.phrases import RefusalError
from companion.trackers import sheet, tracker_for
from companion.trackers.protocol import Setup

NAMES = ("Ana", "Bia", "Caio", "Davi", "Eva", "Fabi", "Gil")


class Tracked:
    def __init__(self, game, players=2, catalogue=None, **options):
        self.tracker = tracker_for(game)
        pinned = {"catalogue": lambda: catalogue} if catalogue else {}
        self.setup = Setup(NAMES[:players], self.tracker.read_options(players, options), **pinned)
        self.sheet = sheet.blank_sheet(self.tracker, self.setup)

    def tap(self, kind, times=1, **fields):
        """Returns the log line of the last tap."""
        for _ in range(times):
            tap = sheet.read_tap(self.tracker, self.setup, {"type": kind, **fields})
            before = self.sheet
            self.sheet = sheet.after_new_tap(self.tracker, self.setup, before, tap, fields)
        facts = sheet.facts_of(self.tracker, self.setup, before, tap)
        return str(sheet.describe_tap(self.tracker, self.setup, tap, facts))

    def refused(self, kind, **fields):
        with pytest.raises(RefusalError) as caught:
            self.tap(kind, **fields)
        return caught.value.code

    @property
    def state(self):
        return self.sheet["game"]

    @property
    def view(self):
        return self.tracker.view(self.setup, self.state)

    @property
    def winners(self):
        return self.sheet["winners"]
