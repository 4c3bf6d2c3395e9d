"""Tables that keep the score of a game played with real cards."""
