"""Following a game of Poranduba: turns and Challenges won, and the fields for who wants advice."""

from companion.trackers.poranduba.tracker import PorandubaTracker

TRACKER = PorandubaTracker()
