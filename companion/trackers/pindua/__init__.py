"""Keeping score in Pindua."""

from companion.trackers.pindua.tracker import PinduaTracker

TRACKER = PinduaTracker()
