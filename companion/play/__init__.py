"""Games played on screen, on the same live tables as the trackers."""
