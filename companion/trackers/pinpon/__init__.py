"""Following a game of Pin Pon!"""

from companion.trackers.pinpon.tracker import PinPonTracker

TRACKER = PinPonTracker()
