"""Everything that happens at a table: the games, the trackers and the live tables."""
