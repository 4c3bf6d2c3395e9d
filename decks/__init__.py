"""Construction rules, list formats, odds, saved decks and the builder."""
